import { FormattedList } from 'react-intl';
import { Untrusted } from '../kit/untrusted.tsx';

/** People's names, as a list in the reader's language. */
export function Names({ people }: { people: readonly { id: string; name: string }[] }) {
  return (
    <FormattedList
      type="unit"
      value={people.map(({ id, name }) => (
        <Untrusted key={id} text={name} />
      ))}
    />
  );
}
