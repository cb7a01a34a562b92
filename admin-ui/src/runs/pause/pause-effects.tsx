import { useText } from './messages.ts';

const EFFECTS = [
  ['stops', ['stopsActions', 'stopsApproved', 'stopsStarts']],
  ['continues', ['continuesBegun', 'continuesOutside', 'continuesPeople']],
] as const;

export function PauseEffects() {
  const t = useText();
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      {EFFECTS.map(([title, items]) => (
        <div key={title} className="rounded-lg bg-sunken px-4 py-3">
          <h3 className="font-semibold">{t(title)}</h3>
          <ul className="mt-1 list-disc space-y-1 ps-4 marker:text-edge">
            {items.map((item) => (
              <li key={item}>{t(item)}</li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
