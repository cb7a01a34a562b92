import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Untrusted } from '../kit/untrusted.tsx';

export function AgentLink({ id, name = id }: { id: string; name?: string }) {
  return (
    <Link to="/agents" search={{ agent: id }} className="link">
      <Untrusted text={name} />
    </Link>
  );
}

export function RunLink({ id, children }: { id: string; children?: ReactNode }) {
  return (
    <Link to="/runs" search={{ run: id }} className="link">
      {children ?? <Untrusted text={id} />}
    </Link>
  );
}
