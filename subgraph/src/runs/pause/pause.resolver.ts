import { Arg, Ctx, ID, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import { OpenToAnyKey } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { HumanOnly, OwnersOnly, RateLimit } from '../../platform/graphql/directives.ts';
import { live } from '../../platform/graphql/live.ts';
import { OnNoSurface, OnSurfaces, WHY } from '../../platform/graphql/surfaces.ts';
import type { PauseScope } from '../../policy/settings.ts';
import { readScope } from './pause.service.ts';
import { Pause, PauseScopeEnum, SafeMode } from './pause.types.ts';

const REASON = maybe('500 characters at most.');
const WORKSPACE = { scope: 'WORKSPACE', scopeId: null } as const;
const PLATFORM = { scope: 'PLATFORM', scopeId: null } as const;

const OwnersAndAllowedApprovers = () => HumanOnly('SECURITY_POSTURE', 'APPROVER');

/** An approver may pause only where an owner has allowed it. */
async function assertMayPause({ services, person }: Context, field: string): Promise<void> {
  if (person.holds('OWNER') || (await services.workspaceSettings.read(person)).approversMayPause) return;
  throw services.denials.lacksRole(person, field, 'OWNER');
}

@Resolver()
export class PauseResolver {
  @OpenToAnyKey()
  @OnSurfaces({ CLI: 'runs' }, 'A read. Models get the full list of pauses instead.')
  @Query(() => Pause, doc("The platform stop if it is set, otherwise the workspace's pause."))
  pause(@Ctx() { services, caller }: Context) {
    return services.pauseStatus.current(caller);
  }

  @OpenToAnyKey()
  @OnSurfaces(
    { MCP: 'runs', Assistant: 'runs', CLI: 'runs' },
    'A read that tells a caller why it is stopped.',
  )
  @Query(() => [Pause], doc('Every pause in force here, oldest first.'))
  activePauses(@Ctx() { services, caller }: Context) {
    return services.pauseStatus.active(caller);
  }

  @OpenToAnyKey()
  @OnSurfaces({ CLI: 'runs' }, "A read of the server's health.")
  @Query(() => SafeMode, doc('Whether the replica that answers is in safe mode.'))
  safeMode(@Ctx() { services }: Context) {
    return services.pauseStatus.safeMode();
  }

  @OwnersAndAllowedApprovers()
  @RateLimit(10)
  @OnSurfaces({ Assistant: 'dialog', CLI: 'dialog' }, WHY.stopsAgents)
  @Mutation(
    () => Pause,
    doc('Refuses every gate call and start in the workspace. Pausing twice keeps the first.'),
  )
  async pauseWorkspace(@Ctx() context: Context, @Arg('reason', () => String, REASON) reason?: string | null) {
    await assertMayPause(context, 'pauseWorkspace');
    return context.services.pause.pause(context.person, WORKSPACE, reason);
  }

  @OwnersOnly()
  @RateLimit(10)
  @OnSurfaces({ Assistant: 'dialog', CLI: 'dialog' }, WHY.stopsAgents)
  @Mutation(() => Pause, doc('Clears the pause. Parked work is then released oldest first, 50 in 10 s.'))
  resumeWorkspace(@Ctx() { services, person }: Context) {
    return services.pause.resume(person, WORKSPACE);
  }

  @OwnersAndAllowedApprovers()
  @OnSurfaces({ Assistant: 'dialog', CLI: 'dialog' }, WHY.stopsAgents)
  @Mutation(
    () => Pause,
    doc('Pauses an agent, a mission or a run. To stop an agent that is not trusted, pause the agent.'),
  )
  async pauseScope(
    @Ctx() context: Context,
    @Arg('scope', () => PauseScopeEnum) scope: PauseScope,
    @Arg('id', () => ID) id: string,
    @Arg('reason', () => String, REASON) reason?: string | null,
  ) {
    await assertMayPause(context, 'pauseScope');
    return context.services.pause.pause(context.person, readScope(scope, id), reason);
  }

  @OwnersOnly()
  @OnSurfaces({ Assistant: 'dialog', CLI: 'dialog' }, WHY.stopsAgents)
  @Mutation(() => Pause, doc('Resumes an agent, a mission or a run.'))
  resumeScope(
    @Ctx() { services, person }: Context,
    @Arg('scope', () => PauseScopeEnum) scope: PauseScope,
    @Arg('id', () => ID) id: string,
  ) {
    return services.pause.resume(person, readScope(scope, id));
  }

  @HumanOnly('SECURITY_POSTURE', 'OPERATOR')
  @OnNoSurface(WHY.needsOperator)
  @Mutation(() => Pause, doc('Pauses every workspace of the installation.'))
  stopPlatform(
    @Ctx() { services, person }: Context,
    @Arg('reason', () => String, REASON) reason?: string | null,
  ) {
    return services.pause.pause(person, PLATFORM, reason);
  }

  @HumanOnly('SECURITY_POSTURE', 'OPERATOR')
  @OnNoSurface(WHY.needsOperator)
  @Mutation(() => Pause, doc("Clears the platform stop. Workspaces' own pauses stay."))
  resumePlatform(@Ctx() { services, person }: Context) {
    return services.pause.resume(person, PLATFORM);
  }

  @OpenToAnyKey()
  @OnNoSurface(WHY.liveFeed)
  @Subscription(
    () => Pause,
    live('`pause` now, then after every change.', ({ services, caller }: Context) =>
      services.pauseStatus.watch(caller),
    ),
  )
  pauseChanged(@Root() pause: Pause) {
    return pause;
  }

  @OpenToAnyKey()
  @OnNoSurface(WHY.liveFeed)
  @Subscription(
    () => SafeMode,
    live('`safeMode` now, then after every change.', ({ services, caller }: Context) =>
      services.pauseStatus.watchSafeMode(caller),
    ),
  )
  safeModeChanged(@Root() safeMode: SafeMode) {
    return safeMode;
  }
}
