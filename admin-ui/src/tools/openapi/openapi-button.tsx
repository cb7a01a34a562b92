import { useNavigate } from '@tanstack/react-router';
import { Button } from '../../kit/button.tsx';
import { useMissingRole } from '../../access/session/viewer.ts';

/** Leads to the screen, and loads none of it. */
export function OpenApiButton({ label, connection }: { label: string; connection?: string }) {
  const navigate = useNavigate();
  return (
    <Button
      size="small"
      disabledReason={useMissingRole('OWNER')}
      onPress={() => void navigate({ to: '/tools/openapi', search: { connection } })}
    >
      {label}
    </Button>
  );
}
