import { useNavigate } from '@tanstack/react-router';
import { escapeHidden } from '../../kit/hidden-characters.ts';
import { parseSearch } from '../../shell/search.ts';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';

export interface Command {
  name: string;
  link: string;
}

const searchOf = (link: string) => parseSearch(link.slice(link.indexOf('?')));

/** Names a command from its link alone, so that no model can make a link look like another. */
export function useDescribe() {
  const t = useText();
  const term = useTerms();
  const termFor = (kind: string, value: string | undefined) => {
    const id = `${kind}.${value}`;
    return id in useTerms.messages ? term(id as keyof typeof useTerms.messages) : undefined;
  };
  return ({ name, link }: Command) => {
    const { scope, scopeId, category, rung, agent } = searchOf(link);
    const id = `command.${name}`;
    const parts = [
      termFor('scope', scope),
      scopeId,
      termFor('category', category),
      termFor('rung', rung),
      agent,
    ];
    return {
      title: id in useText.messages ? t(id as keyof typeof useText.messages) : name,
      detail: escapeHidden(parts.filter(Boolean).join(' · ')),
    };
  };
}

/** A link with no path opens its dialog over the current screen. */
export function useOpenLink() {
  const navigate = useNavigate();
  return (link: string) =>
    void (link.startsWith('?')
      ? navigate({ to: '.', search: (search) => ({ ...search, ...searchOf(link) }), resetScroll: false })
      : navigate({ href: link }));
}
