import { ArrowLeft } from 'lucide-react';
import { Button } from '../../kit/button.tsx';
import { useText } from './messages.ts';
import { useInboxSearch } from './use-inbox-search.ts';

/** Shown only on a narrow screen, where an open item replaces the list. */
export function BackToList({ className }: { className: string }) {
  const [, update] = useInboxSearch();
  return (
    <Button
      variant="quiet"
      size="small"
      icon={ArrowLeft}
      className={`lg:hidden rtl:[&>svg]:-scale-x-100 ${className}`}
      onPress={() => update({ held: undefined, escalation: undefined })}
    >
      {useText()('back')}
    </Button>
  );
}
