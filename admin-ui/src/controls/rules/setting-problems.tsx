import { Link } from '@tanstack/react-router';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { Notice } from '../../kit/notice.tsx';
import { Code, Untrusted } from '../../kit/untrusted.tsx';
import { useText } from './messages.ts';

const Problems = graphql(`
  query SettingProblems {
    safetySettings {
      problems {
        place
        subject
        value
        advice
      }
    }
  }
`);

const SHOWN = 10;

/** Stored values that an owner should correct. Draws nothing while there are none. */
export function SettingProblems() {
  const t = useText();
  const problems = useLiveQuery(Problems, {}, ['SETTINGS']).data?.safetySettings.problems ?? [];
  if (problems.length === 0) return null;
  return (
    <Notice tone="warn" title={t('problems', { count: problems.length })}>
      <ul className="mt-1 flex flex-col gap-1">
        {problems.slice(0, SHOWN).map(({ place, subject, value, advice }, index) => (
          <li key={index}>
            <Link
              className="link"
              {...(place === 'GRANTS' && subject
                ? { to: '/agents', search: { agent: subject } }
                : { to: place === 'GRANTS' || place === 'RULE' ? '/rules' : '/tools' })}
            >
              {t(`place.${place}`)}
              {subject && (
                <>
                  {' '}
                  <Untrusted text={subject} />
                </>
              )}
            </Link>
            : <Code text={value} /> <Untrusted text={advice} />
          </li>
        ))}
      </ul>
    </Notice>
  );
}
