import { Migration } from '@mikro-orm/migrations';

export class ApprovalPolicies extends Migration {
  override up(): void {
    this.addSql(`create table "approval_policy" (
      "id" uuid not null,
      "workspace_id" uuid not null,
      "name" text not null,
      "category" text null,
      "tools" jsonb not null,
      "agent_id" text null,
      "above_amount" double precision null,
      "amount_field" text not null,
      "approvals" int not null,
      "approver_ids" jsonb not null,
      "allow_edits" boolean not null,
      "remind_after_minutes" int null,
      "escalate_after_minutes" int null,
      "escalate_to_ids" jsonb not null,
      "deadline_minutes" int null,
      constraint "approval_policy_pkey" primary key ("id"),
      constraint "approval_policy_workspace_id_foreign" foreign key ("workspace_id")
        references "workspace" ("id") on update cascade on delete cascade);`);
    this.addSql(`create index "approval_policy_workspace_id_index" on "approval_policy" ("workspace_id");`);
    this.addSql(`create table "hold_decision" (
      "id" uuid not null,
      "workspace_id" uuid not null,
      "held_action_id" uuid not null,
      "kind" text not null,
      "digest" text not null,
      "decided_by" jsonb not null,
      "decided_at" timestamptz(3) not null,
      "lapsed" text null,
      constraint "hold_decision_pkey" primary key ("id"),
      constraint "hold_decision_workspace_id_foreign" foreign key ("workspace_id")
        references "workspace" ("id") on update cascade on delete cascade,
      constraint "hold_decision_held_action_id_foreign" foreign key ("held_action_id")
        references "held_action" ("id") on update cascade on delete cascade);`);
    this.addSql(`create index "hold_decision_held_action_id_index" on "hold_decision" ("held_action_id");`);
    this.addSql(
      `alter table "held_action" add column "deadline_minutes" int null, add column "reminded_minutes" int null;`,
    );
    this.addSql(`alter table "workspace" add column "approvers_may_pause" boolean not null default false;`);

    // A hold names only its last decider. The approval before a withdrawal is in the activity log.
    this.addSql(`
      with withdrawn as (
        select id::text from held_action where state = 'WITHDRAWN'
        union select subject_id from activity where kind = 'ACTION_WITHDRAWN'),
      approvals as (
        select distinct on (subject_id) subject_id, actor, created_at from activity
        where kind = 'ACTION_APPROVED' and actor is not null and subject_id in (select id from withdrawn)
        order by subject_id, created_at desc)
      insert into hold_decision (id, workspace_id, held_action_id, kind, digest, decided_by, decided_at)
      select gen_random_uuid(), workspace_id, h.id,
        case when state = 'REJECTED' then 'REJECT' when w.id is not null then 'WITHDRAW' else 'APPROVE' end,
        digest, decided_by, decided_at
      from held_action h left join withdrawn w on w.id = h.id::text where decided_by is not null and decided_at is not null
      union all
      select gen_random_uuid(), workspace_id, h.id, 'APPROVE', digest, actor, a.created_at
      from held_action h join approvals a on a.subject_id = h.id::text;`);
  }
}
