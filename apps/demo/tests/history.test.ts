import fc from "fast-check";
import { expect, test } from "vitest";
import { amended, changed, stepped } from "../src/shared/storage/history.ts";
import { createRecord } from "../src/shared/storage/record.ts";

const occasion = { label: "the change", time: 1 };
const anyText = fc.string({ unit: fc.constantFrom("a", "b", "😀", "😁"), maxLength: 6 });
const anyAction = fc.oneof(
  fc.record({ type: fc.constant("set"), text: anyText, isDeleted: fc.boolean() }),
  fc.record({ type: fc.constant("amend"), text: anyText }),
  fc.record({ type: fc.constantFrom("undo", "redo") }),
);

test("the history does what a plain list of whole contents would", () => {
  fc.assert(
    fc.property(fc.array(anyAction, { maxLength: 40, size: "max" }), (actions) => {
      let record = createRecord("parlour:test:1", "");
      let contents = [{ text: "", isDeleted: false }];
      let at = 0;
      for (const { type, ...content } of actions) {
        if (type === "set") {
          record = changed(record, content, occasion);
          const isNew = JSON.stringify(content) !== JSON.stringify(contents[at]);
          if (isNew) contents = [...contents.slice(0, ++at), content];
        } else if (type === "amend") {
          record = amended(record, content.text);
          contents[at] = { ...contents[at], ...content };
        } else {
          record = stepped(record, type, 1);
          at = type === "undo" ? Math.max(0, at - 1) : Math.min(contents.length - 1, at + 1);
        }
        expect(record).toMatchObject(contents[at]);
        expect([record.undo.length, record.redo.length]).toEqual([at, contents.length - 1 - at]);
      }
    }),
  );
});

test("a step in a large record holds only what differs, also after it has run on", () => {
  const start = "o".repeat(1_000_000);
  const drawn = changed(
    createRecord("key", `${start}[]0`),
    { text: `${start}[1]0`, isDeleted: false },
    occasion,
  );
  const later = amended(drawn, `${start}[1]500`);
  expect(later.undo.map(({ text }) => text)).toEqual(["]"]);
});

test("the oldest steps give way at a thousand, or at 20 million characters", () => {
  const after = (texts) =>
    texts.reduce(
      (record, text) => changed(record, { text, isDeleted: false }, occasion),
      createRecord("key", ""),
    );
  const many = after(Array.from({ length: 1005 }, (_, at) => String(at)));
  expect(many.undo).toHaveLength(1000);
  expect(stepped(many, "undo", 1).text).toBe("1003");
  expect(after([..."abcd"].map((letter) => letter.repeat(8_000_000))).undo).toHaveLength(2);
});
