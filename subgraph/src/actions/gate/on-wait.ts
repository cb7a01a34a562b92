import { Kind } from 'graphql';
import { createParameterDecorator } from 'type-graphql';
import type { Context } from '../../context.ts';
import { forgetValue } from '../../policy/payload.ts';

/** Gives a resolver the function that takes a waiting ask's payload out of its GraphQL operation. */
export const OnWait = () =>
  createParameterDecorator<Context>(({ args, info, context }) => (payload: unknown) => {
    const [first, ...others] = info.operation.selectionSet.selections;
    // A later field of the same operation may use the same variable.
    if (first?.kind !== Kind.FIELD || others.length > 0) return;
    forgetValue([args, info.variableValues], payload);
    context.dropPayload?.(payload);
  });
