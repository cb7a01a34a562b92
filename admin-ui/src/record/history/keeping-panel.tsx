import { useIntl } from 'react-intl';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { KeepingQuery } from '../../generated/graphql.ts';
import { Checkbox } from '../../kit/checkbox.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Facts } from '../../kit/facts.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { NumberField } from '../../kit/number-field.tsx';
import { Panel } from '../../kit/panel.tsx';
import { useFields } from '../../kit/use-fields.ts';
import { DialogButton, useSave, type Closable } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { CATEGORIES } from '../../terms/values.ts';
import { useText } from './messages.ts';

const Keeping = graphql(`
  query Keeping {
    recordSettings {
      keepsHeadlines
      keepsArgumentsOf
      retentionDays
      version
    }
  }
`);

const UpdateKeeping = graphql(`
  mutation UpdateKeeping($headlines: Boolean, $categories: [ActionCategory!], $days: Int, $version: String) {
    updateRecordSettings(
      keepsHeadlines: $headlines
      keepsArgumentsOf: $categories
      retentionDays: $days
      expectedVersion: $version
    ) {
      version
    }
  }
`);

function KeepingDialog({ recordSettings: stored, onClose }: KeepingQuery & Closable) {
  const t = useText();
  const term = useTerms();
  const [values, field] = useFields({
    headlines: stored.keepsHeadlines,
    categories: stored.keepsArgumentsOf,
    days: String(stored.retentionDays),
    version: stored.version,
  });
  const act = useSave(UpdateKeeping, onClose);
  const days = Number(values.days);
  return (
    <Dialog
      title={t('keeping')}
      onClose={onClose}
      submit={{ label: term('word.save'), act, onSubmit: () => act.run({ ...values, days }) }}
    >
      <NumberField label={t('daysField')} description={t('daysHint')} most={3650} {...field('days')} />
      {days >= 31 && days < stored.retentionDays && (
        <Notice tone="warn">{t('shorter', { count: days })}</Notice>
      )}
      <Checkbox isSelected={values.headlines} onChange={field('headlines').onChange}>
        {t('headlinesField')}
      </Checkbox>
      <fieldset className="flex flex-col gap-1.5">
        <legend className="font-medium">{t('keptArguments')}</legend>
        <p className="text-xs/5 text-muted">{t('argumentsHint')}</p>
        {CATEGORIES.map((category) => (
          <Checkbox
            key={category}
            isSelected={values.categories.includes(category)}
            onChange={(isOn) =>
              field('categories').onChange(
                CATEGORIES.filter((one) => (one === category ? isOn : values.categories.includes(one))),
              )
            }
          >
            {term(`category.${category}`)}
          </Checkbox>
        ))}
      </fieldset>
    </Dialog>
  );
}

export function KeepingPanel() {
  const t = useText();
  const term = useTerms();
  const intl = useIntl();
  const query = useLiveQuery(Keeping, {}, ['SETTINGS']);
  const { data } = query;
  return (
    <Panel
      title={t('keeping')}
      actions={
        data && (
          <DialogButton name="keeping" label={t('change')}>
            {(onClose) => <KeepingDialog {...data} onClose={onClose} />}
          </DialogButton>
        )
      }
    >
      <Loaded query={query}>
        {({ recordSettings: { retentionDays, keepsHeadlines, keepsArgumentsOf } }) => (
          <Facts
            facts={[
              [t('keptFor'), t('days', { count: retentionDays })],
              [t('headlines'), t(keepsHeadlines ? 'kept' : 'notKept')],
              [
                t('keptArguments'),
                intl.formatList(keepsArgumentsOf.map((category) => term(`category.${category}`))) ||
                  t('notKept'),
              ],
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}
