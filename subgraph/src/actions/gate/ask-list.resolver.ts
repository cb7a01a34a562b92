import { GraphQLNonNull, type GraphQLInputObjectType, type GraphQLResolveInfo } from 'graphql';
import { Arg, Ctx, ID, Info, Mutation, Resolver, Root, Subscription } from 'type-graphql';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { live } from '../../platform/graphql/live.ts';
import { Json } from '../../platform/graphql/scalars.ts';
import { OnNoSurface } from '../../platform/graphql/surfaces.ts';
import { readName, readOptionalName } from '../../platform/input.ts';
import {
  boundResults,
  MAX_LIST_KIB,
  MAX_LISTED_ASKS,
  measureList,
  readListedInput,
  resultOf,
} from './ask-list.ts';
import { GateResult } from './ask-list.types.ts';

const JOINED_BY_THE_SDK = 'The SDK joins concurrent asks with it. A model or a script asks one at a time.';

@Resolver()
export class AskListResolver {
  @OpenToKeys('AGENT', 'SERVICE')
  @OnNoSurface(JOINED_BY_THE_SDK)
  @Mutation(
    () => [GateResult],
    doc(
      `The same as that many concurrent calls of \`evaluateAction\`, with a result for each, in order. ${MAX_LISTED_ASKS} asks and ${MAX_LIST_KIB} KiB at most.`,
    ),
  )
  evaluateActions(
    @Ctx() { services, caller, departure, listed }: Context,
    @Info() { schema }: GraphQLResolveInfo,
    @Arg('inputs', () => [Json], {
      nullable: 'items',
      description:
        'Each is a `GateInput` with no `waitSeconds`. It is checked by itself, so that a bad one fails alone.',
    })
    inputs: unknown[],
    @Arg('name', () => ID, maybe('A name of your choice, for `earlyGateResults`.')) name?: string | null,
  ) {
    if (!listed) throw new Error('This transport cannot count the items of a list.');
    const sizes = measureList(inputs, listed.count);
    const type = new GraphQLNonNull(schema.getType('GateInput') as GraphQLInputObjectType);
    const bounded = boundResults();
    const options = { perform: false, departure };
    const begin = () =>
      inputs.map((input, index) =>
        listed
          .run(caller, sizes[index]!, (asker) =>
            services.gate.ask(asker, readListedInput(input, type), options).then(bounded),
          )
          .then((settled) => resultOf(index, settled)),
      );
    const named = readOptionalName(name, 'name');
    return named === null ? Promise.all(begin()) : services.openLists.during(caller.id, named, begin);
  }

  @OpenToKeys('AGENT', 'SERVICE')
  @OnNoSurface(JOINED_BY_THE_SDK)
  @Subscription(
    () => [GateResult],
    live(
      "The results that are ready while `evaluateActions` still waits for others. Subscribe on the list's own socket, and stop once it is answered. The list's answer repeats them.",
      ({ services, caller }: Context, args: { name: string }) =>
        services.openLists.follow(caller.id, readName(args.name, 'name')),
    ),
  )
  earlyGateResults(@Root() results: GateResult[], @Arg('name', () => ID) _name: string) {
    return results;
  }
}
