import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { ActionCategory } from '../../generated/graphql.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { NumberField } from '../../kit/number-field.tsx';
import { Select } from '../../kit/select.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { useFields } from '../../kit/use-fields.ts';
import { HiddenWarning } from '../../actions/payload/payload-view.tsx';
import { useSave, type Closable } from '../../shell/dialog-button.tsx';
import { CategorySelect } from '../../terms/category-select.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useConfirmedLoss } from '../connections/use-confirmed-loss.tsx';
import { useText } from './messages.ts';
import { isGlob, offeredBy } from './performer.ts';
import { RolesFields, type Roles } from './roles-fields.tsx';
import { useConfirmed } from './use-confirmed.tsx';

const ClassifyChoices = graphql(`
  query ClassifyChoices {
    toolConnections {
      ...Performer
    }
    toolClassifications {
      pattern
      category
      connectionId
      roles {
        ...Roles
      }
    }
    resolvedLadder {
      entries {
        category
        rung
      }
    }
  }
`);

const Classify = graphql(`
  mutation Classify(
    $pattern: String!
    $category: ActionCategory!
    $connectionId: ID
    $cost: Int
    $roles: ArgumentRolesInput
    $confirmName: String
    $confirmLoss: ConnectionLossInput
    $version: String
  ) {
    classifyTool(
      pattern: $pattern
      category: $category
      connectionId: $connectionId
      cost: $cost
      roles: $roles
      confirmName: $confirmName
      confirmLoss: $confirmLoss
      expectedVersion: $version
    ) {
      pattern
    }
  }
`);

interface ClassifyDialogProps extends Closable {
  given: {
    pattern?: string;
    category?: ActionCategory;
    connectionId?: string | null;
    cost?: number;
    roles?: Roles | null;
    version?: string;
  };
  isEdit?: boolean;
}

export function ClassifyDialog({ given, isEdit, onClose }: ClassifyDialogProps) {
  const t = useText();
  const term = useTerms();
  const query = useLiveQuery(ClassifyChoices, {}, ['SETTINGS']);
  const [values, field] = useFields({
    pattern: given.pattern ?? '',
    category: given.category ?? null,
    connectionId: given.connectionId ?? null,
    cost: String(given.cost ?? 0),
    // Until they are touched, none are sent, and the server keeps those that it has.
    roles: undefined as Roles | undefined,
    version: given.version,
  });
  const { category } = values;
  const save = useSave(Classify, onClose);
  const { act, confirmName, field: confirmation } = useConfirmed(save);
  const loss = useConfirmedLoss(act, values, 'tool');
  const { confirmLoss } = loss;
  const rung = query.data?.resolvedLadder.entries.find((entry) => entry.category === category)?.rung;
  const existing = query.data?.toolClassifications.find(({ pattern }) => pattern === values.pattern.trim());
  // A tool that was pointed at one connection stays there, even if another offers its name.
  const offering = offeredBy(query.data?.toolConnections ?? [], values.pattern.trim());
  const fixed = (existing?.connectionId ?? offering?.id) === offering?.id ? offering : undefined;
  const connectionId = fixed?.id ?? values.connectionId;
  const onSubmit = () =>
    category &&
    save.run({ ...values, connectionId, category, cost: Number(values.cost), confirmName, confirmLoss });
  return (
    <Dialog
      title={t('classify')}
      onClose={onClose}
      submit={{ label: term('word.save'), act: loss.act, onSubmit, isDisabled: !category || loss.isDisabled }}
    >
      <TextField
        label={term('word.tool')}
        description={!isEdit && t('patternHint')}
        {...field('pattern')}
        isReadOnly={isEdit}
        isCode
        isRequired
        autoComplete="off"
      />
      {existing && !isEdit && (
        <Notice tone="warn">{t('replaces', { category: term(`category.${existing.category}`) })}</Notice>
      )}
      <HiddenWarning within={[values.pattern]} />
      <CategorySelect noneLabel={t('choose')} {...field('category')} />
      {category && (
        <Notice tone={rung === 'AUTO' || !rung ? 'warn' : 'info'}>
          {rung
            ? t('rungNow', { covers: term(`covers.${category}`), rung: term(`rung.${rung}`) })
            : term(`covers.${category}`)}
        </Notice>
      )}
      <Loaded query={query}>
        {({ toolConnections }) => (
          <Select
            label={t('performer')}
            options={[
              { value: null, label: t(isGlob(values.pattern) ? 'eachPerformer' : 'ownProcess') },
              ...toolConnections.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            {...field('connectionId')}
            value={connectionId}
            isDisabled={Boolean(fixed)}
          />
        )}
      </Loaded>
      <NumberField label={t('cost')} {...field('cost')} />
      <RolesFields
        key={existing && !isEdit ? existing.pattern : ''}
        {...field('roles')}
        value={values.roles ?? given.roles ?? existing?.roles ?? {}}
      />
      {confirmation}
      {loss.field}
    </Dialog>
  );
}
