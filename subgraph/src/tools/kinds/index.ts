// One line for each kind of connection. The exported name is stored, and is a value of `ToolConnectionKind`.
export { McpKind as MCP } from './mcp/mcp.kind.ts';
export { OpenApiKind as OPENAPI } from './openapi/openapi.kind.ts';
export { QueueKind as QUEUE } from './queue/queue.kind.ts';
export { SmtpKind as SMTP } from './smtp/smtp.kind.ts';
export { WebhookKind as WEBHOOK } from './webhook/webhook.kind.ts';
