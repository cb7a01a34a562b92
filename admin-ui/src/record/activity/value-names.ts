import { useText as useKeyText } from '../../access/keys/messages.ts';
import { useText as useRuleText } from '../../controls/rules/messages.ts';
import { useText as useWorkspaceText } from '../../controls/workspace/messages.ts';
import { useTerms } from '../../terms/messages.ts';
import { useText as useConnectionText } from '../../tools/connections/messages.ts';
import { useText as useNotificationText } from '../notifications/messages.ts';
import { useText } from './messages.ts';

interface Catalogue {
  (): (id: never) => string;
  messages: object;
}

/** The record keeps whatever a release wrote, so an id may be one that the catalogue lacks. */
function useLookUp(useCatalogue: Catalogue) {
  const translate = useCatalogue();
  return (id: string) => (Object.hasOwn(useCatalogue.messages, id) ? translate(id as never) : undefined);
}

export function useFieldName() {
  const lookUp = useLookUp(useText);
  return (field: string) => lookUp(`field.${field}`);
}

/** Names a recorded choice in the words of the screen where it is made. Gives nothing for free text. */
export function useChoiceName() {
  const term = useLookUp(useTerms);
  const key = useLookUp(useKeyText);
  const rule = useLookUp(useRuleText);
  const workspace = useLookUp(useWorkspaceText);
  const connection = useLookUp(useConnectionText);
  const notification = useLookUp(useNotificationText);
  return (field: string, value: string, isOfKey: boolean): string | undefined => {
    const choice = value.toUpperCase().replace('.', '_');
    const id = `${field}.${choice}`;
    switch (field) {
      case 'category':
      case 'rung':
      case 'rail':
      case 'role':
        return term(id);
      case 'keepsArgumentsOf':
        return term(`category.${choice}`);
      case 'preset':
        return term(`word.${value}`);
      case 'scope':
        return isOfKey ? key(id) : term(id);
      case 'unit':
      case 'period':
      case 'effect':
        return rule(id);
      case 'kind':
        return rule(id) ?? connection(id);
      case 'place':
        return connection(id);
      case 'unclassifiedTools':
        return workspace(`policy.${choice}`);
      case 'format':
        return notification(id);
      case 'kinds':
        return notification(`kind.${choice}`);
      default:
        return undefined;
    }
  };
}
