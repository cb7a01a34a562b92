import { useLiveQuery } from '../api/use-live-query.ts';
import { graphql } from '../generated/index.ts';
import { Untrusted } from '../kit/untrusted.tsx';

const RunTitle = graphql(`
  query RunTitle($id: ID!) {
    gatedRun(id: $id) {
      id
      title
    }
  }
`);

/** Names a run of which only the id is known: a session by its project, and any other run by that id. */
export function RunName({ id }: { id: string }) {
  const { data } = useLiveQuery(RunTitle, { id }, []);
  return <Untrusted text={data?.gatedRun?.title ?? id} />;
}
