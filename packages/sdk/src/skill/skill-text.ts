/** What an agent is told about atris. A test runs each command in it. */
export const SKILL_TEXT = `---
name: atris
description: Hand a question, a review or a bounded change to the other coding agents on this machine. Use when the user asks for a second opinion, names another agent, or wants work done in parallel.
---

# Handing work to other agents

Use the \`atris\` MCP tools if you have them, and otherwise these commands.

1. Consult the roster first: \`atris engine roster --json\`. It holds the user's choice for each job, so name a job, and an engine only if the user did.
2. Bound the task. The other agent sees none of this conversation, so give it one goal, the files, what to leave alone, and what done means. \`atris ground "<topic>" --json\` finds the files.
3. For a question, use \`atris ask "<question>" --job search --json\`. It changes nothing.
4. For a change, use \`atris build "<work>" --json\`. It starts from the last commit, and lands only if the project's check passes.
5. Fan out when different views are worth their cost, as for a review or a design: \`atris fan "<question>" --job review --json\`. One edit needs one agent.
6. Before a fan of more than three, see what would run: \`atris fan "<question>" --job review --dry-run\`.
7. Leave the lane on auto.
8. Read the answers together with \`atris collect --run-id <id>\`. Tell the user where they agree, where they differ, and who failed.

## Limits

- Never pass \`--yolo\` unless the user asked for it. If a command is refused, tell the user and do not work around it.
- Never trust a report. Open the lines that an answer cites. For a build, go by \`outcome\`, \`checks\` and the diff.
- Accepting a task and approving a plan are for a person.
`;
