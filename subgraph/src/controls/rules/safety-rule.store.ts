/** SQL for the rules in the settings snapshot of the workspace `$1`. */
export const RULES_IN_SNAPSHOT = `
  select name, kind, effect, tools, category, field, "values", max_amount as "maxAmount"
  from safety_rule where workspace_id = $1 order by id`;

/** SQL for the rules' figure in the overview of the workspace `$1`. */
export const RULES_IN_OVERVIEW = 'select count(*)::int as rules from safety_rule where workspace_id = $1';
