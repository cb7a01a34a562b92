import type { Queryable } from '../platform/database/sql.ts';
import type { Transaction } from '../platform/database/transaction.ts';
import { Membership, Operator, type WorkspaceRole } from './workspace.entity.ts';

interface Member extends Pick<Membership, 'role' | 'joinedAt'> {
  id: string;
  name: string;
  email: string;
  emailConfirmed: boolean;
}

type MemberKey = Pick<Membership, 'workspaceId' | 'userId'>;

/** SQL for two columns about the user `u`: whether they are the operator, and their workspaces in the order joined. */
export const SEATS_OF_USER = `
  exists (select from operator where user_id = u.id) as is_operator, coalesce((
    select json_agg(json_build_object('role', m.role, 'workspace', json_build_object('id', w.id, 'name', w.name))
                    order by m.joined_at, w.id)
    from membership m join workspace w on w.id = m.workspace_id where m.user_id = u.id), '[]') as seats`;

export async function workspaceIdsOf(database: Queryable, userId: string): Promise<string[]> {
  const rows = await database.query<MemberKey>('select workspace_id from membership where user_id = $1', [
    userId,
  ]);
  return rows.map(({ workspaceId }) => workspaceId);
}

export async function roleOf(
  database: Queryable,
  { workspaceId, userId }: MemberKey,
): Promise<WorkspaceRole | undefined> {
  const statement = 'select role from membership where workspace_id = $1 and user_id = $2';
  return (await database.query<Pick<Membership, 'role'>>(statement, [workspaceId, userId]))[0]?.role;
}

export const membersOf = (database: Queryable, workspaceId: string) =>
  database.query<Member>(
    `select u.id, u.name, u.email, u."emailVerified" as email_confirmed, m.role, m.joined_at
     from membership m join auth_user u on u.id = m.user_id
     where m.workspace_id = $1 order by m.joined_at`,
    [workspaceId],
  );

const APPROVERS = {
  name: 'approvers',
  text: `select u.id, u.name from membership m join auth_user u on u.id = m.user_id
         where m.workspace_id = $1 and m.role in ('APPROVER', 'OWNER') order by m.joined_at, u.id`,
};

/** Lists the members whose role lets them approve. */
export const approversOf = (database: Queryable, workspaceId: string) =>
  database.query<Pick<Member, 'id' | 'name'>>(APPROVERS, [workspaceId]);

export async function hasMemberWithEmail(
  database: Queryable,
  workspaceId: string,
  email: string,
): Promise<boolean> {
  const members = await database.query(
    'select from membership m join auth_user u on u.id = m.user_id where m.workspace_id = $1 and u.email = $2',
    [workspaceId, email],
  );
  return members.length > 0;
}

export function addMember(tx: Transaction, member: MemberKey, role: WorkspaceRole): void {
  tx.insert(Membership, { ...member, role });
}

export async function setMemberRole(tx: Transaction, member: MemberKey, role: WorkspaceRole): Promise<void> {
  await tx.em.nativeUpdate(Membership, member, { role });
}

export async function removeMember(tx: Transaction, member: MemberKey): Promise<void> {
  await tx.em.nativeDelete(Membership, member);
}

export const hasOperator = async (database: Queryable) =>
  (await database.query('select from operator limit 1')).length > 0;

export function addOperator(tx: Transaction, userId: string): void {
  tx.insert(Operator, { userId });
}

export async function isOwnedByOperator(database: Queryable, workspaceId: string): Promise<boolean> {
  const text = `select from membership join operator using (user_id) where workspace_id = $1 and role = 'OWNER'`;
  return (await database.query({ name: 'is-owned-by-operator', text }, [workspaceId])).length > 0;
}
