import { expect, test } from 'vitest';
import { compileGrants } from './grants.ts';

test("a deny of an MCP server covers its tools, and no other server's", () => {
  const grants = compileGrants({ allow: [], deny: ['mcp__GitHub', 'mcp__mail__send'] });
  const denied = ['mcp__github__create_issue', 'github__create_issue', 'mcp__mail__send'];
  const allowed = ['mcp__github_enterprise__search', 'mcp__mail__read', 'github'];
  expect([...denied, ...allowed].filter(grants)).toEqual(allowed);
});
