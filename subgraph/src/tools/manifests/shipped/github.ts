import { entriesOf } from './define.ts';

export const github = {
  name: 'github',
  description:
    "GitHub's server. Any repository may be public, so a comment counts as a message to outsiders and a push as publishing.",
  needsConnection: true,
  entries: entriesOf({
    'read.external': `actions_get actions_list download_workflow_run_artifact get_code_scanning_alert get_commit
      get_dependabot_alert get_discussion get_discussion_comments get_file_contents get_gist
      get_global_security_advisory get_issue get_issue_comments get_job_logs get_label get_latest_release get_me
      get_notification_details get_pull_request get_pull_request_comments get_pull_request_diff
      get_pull_request_files get_pull_request_reviews get_pull_request_status get_release_by_tag
      get_repository_tree get_tag get_team_members get_teams get_workflow_run get_workflow_run_logs
      issue_read list_branches list_code_scanning_alerts list_commits list_dependabot_alerts
      list_discussion_categories list_discussions list_gists list_global_security_advisories list_issue_types
      list_issues list_label list_notifications list_org_repository_security_advisories list_pull_requests
      list_releases list_repository_security_advisories list_starred_repositories list_tags list_workflow_jobs
      list_workflow_runs list_workflows projects_get projects_list pull_request_read search_code search_issues
      search_orgs search_pull_requests search_repositories search_users get_project get_project_field
      get_project_item get_workflow_run_usage list_project_fields list_project_items list_projects
      list_workflow_run_artifacts get_copilot_space list_copilot_spaces github_support_docs_search
      custom_properties_read find_duplicate get_code_quality_finding issue_dependency_read list_issue_fields
      list_repository_collaborators repository_ruleset_read search_commits ui_get`,
    'write.internal': `add_comment_to_pending_review create_branch dismiss_notification
      manage_notification_subscription manage_repository_notification_subscription mark_all_notifications_read`,
    'write.destructive': `delete_file delete_project_item delete_workflow_run_logs label_write projects_write
      update_project_item delete_repository`,
    'message.external': `add_issue_comment add_reply_to_pull_request_comment create_issue create_pull_request
      create_pull_request_review issue_write pull_request_review_write sub_issue_write update_issue
      update_pull_request discussion_comment_write issue_dependency_write update_issue_comment`,
    'publish.external': `actions_run_trigger cancel_workflow_run create_gist create_or_update_file create_repository
      fork_repository merge_pull_request push_files rerun_failed_jobs rerun_workflow_run run_workflow
      star_repository unstar_repository update_gist update_pull_request_branch add_project_item`,
    // An alert returns the leaked secret itself. Rulesets, and the properties that select them, say who may push.
    'access.grant': `get_secret_scanning_alert list_secret_scanning_alerts create_repository_ruleset
      custom_properties_write`,
    'agent.fanout': `assign_copilot_to_issue assign_copilot_to_issue_with_intent create_pull_request_with_copilot
      request_copilot_review`,
  }),
};
