const TEMPLATE_MARKER =
  /<tool_call>|<function=|<function_calls>|\[TOOL_CALLS\]|\[TOOL_REQUEST\]|<\|python_tag\|>|<｜tool▁call/;
const CODE = /```[\s\S]*?```|`[^`\n]*`/g;

/** Whether an answer is really a tool call that the server failed to recognise. Quoting one in an explanation is not. */
export function isPrintedToolCall(answer: string, toolNames: readonly string[]): boolean {
  const text = answer.trim();
  const unfenced = text.replace(/^```\w*\s*|\s*```$/g, '');
  const isOneBlock = text.startsWith('```') && !unfenced.includes('```');
  const prose = isOneBlock ? unfenced : text.replace(CODE, '');
  if (TEMPLATE_MARKER.test(prose) && toolNames.some((name) => prose.includes(name))) return true;

  // Bare JSON counts only at the end, where the model stopped to wait for a result.
  const starts = [...unfenced.matchAll(/^[[{]/gm)].slice(-5);
  return starts.some(({ index }) => isCall(unfenced.slice(index), toolNames));
}

function isCall(json: string, toolNames: readonly string[]): boolean {
  try {
    const parsed = JSON.parse(json);
    const [first] = [parsed.tool_calls ?? parsed].flat();
    const call = first.function ?? first;
    return (
      toolNames.includes(call.name ?? call.tool) && ['arguments', 'parameters', 'input'].some((key) => key in call)
    );
  } catch {
    return false;
  }
}
