import ts from "typescript";

/** The fenced blocks of one language in a Markdown page, each with its first line's number. */
export function codeBlocks(markdown, language) {
  const fence = new RegExp(String.raw`^( *)\`\`\`${language}\n([^]*?)^\1\`\`\`$`, "gm");
  return [...markdown.matchAll(fence)].map((match) => ({
    line: markdown.slice(0, match.index).split("\n").length + 1,
    code: match[2].replace(new RegExp(`^${match[1]}`, "gm"), ""),
  }));
}

/** Turns a sample's `x; // => value` and `x; // throws CODE` into assertions, and drops its types. */
export function withAssertions(code) {
  const source = ts.createSourceFile("sample.ts", code, ts.ScriptTarget.Latest, true);
  const edits = [];
  const visit = (node) => {
    const claim =
      ts.isExpressionStatement(node) && /^\s*\/\/ (=>|throws) (.*)/.exec(code.slice(node.end));
    if (!claim) return ts.forEachChild(node, visit);
    const expression = node.expression.getText();
    const check =
      claim[1] === "=>"
        ? `sampleAssert.deepEqual(${expression}, ${claim[2]}\n);`
        : `await sampleAssert.rejects(async () => ${expression}, { code: "${/^\w+/.exec(claim[2])}" });`;
    edits.unshift({ start: node.getStart(), end: node.end + claim[0].length, check });
  };
  visit(source);
  const claims = code.match(/\/\/ (=>|throws) /g) ?? [];
  if (claims.length !== edits.length)
    throw new Error("A `// =>` or `// throws` follows no expression");
  const checked = edits.reduce(
    (text, { start, end, check }) => text.slice(0, start) + check + text.slice(end),
    code,
  );
  const header = 'import sampleAssert from "node:assert/strict";\n';
  return ts.transpile(header + checked, {
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ES2022,
  });
}

/** The `$ command` lines of a console block, each with a pattern for its output. `…` is anything. */
export function consoleSteps(code) {
  return code
    .split(/^\$ /m)
    .slice(1)
    .map((step) => {
      const [, command, output] = /^((?:.*\\\n)*.*)\n([^]*)$/.exec(step);
      const shown = tidy(output);
      const literal = shown.split("…").map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
      return { command, shown, pattern: new RegExp(`^${literal.join("[^]*")}$`) };
    });
}

/** Output without the spaces that a page cannot show. */
export const tidy = (output) => output.replace(/ +$/gm, "").replace(/^\n+|\n+$/g, "");
