import { inboxRoute } from './route.ts';

export type InboxSearch = typeof inboxRoute.types.searchSchema;

/** The inbox's address, and a way to change part of it. */
export function useInboxSearch() {
  const navigate = inboxRoute.useNavigate();
  const update = (changes: InboxSearch) =>
    void navigate({
      search: (search) => ({ ...search, reason: undefined, ...changes }),
      replace: true,
      resetScroll: false,
    });
  return [inboxRoute.useSearch(), update] as const;
}
