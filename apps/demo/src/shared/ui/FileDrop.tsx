import { FileUp } from "lucide-react";
import { useState } from "react";
import "./fields.css";

interface FileDropProps {
  label: string;
  hint?: string;
  accept?: string;
  /** If set, `onFile` is called for each of several. */
  multiple?: boolean;
  onFile: (file: File) => void;
}

/** A place to drop a file, which also opens the file chooser. */
export function FileDrop({ label, hint, accept, multiple, onFile }: FileDropProps) {
  const [isOver, setIsOver] = useState(false);
  const take = (files: FileList | null) =>
    Array.from(files ?? [])
      .slice(0, multiple ? Infinity : 1)
      .forEach((file) => onFile(file));
  return (
    <label
      className="file-drop"
      data-over={isOver}
      onDragOver={(event) => {
        event.preventDefault();
        setIsOver(true);
      }}
      onDragLeave={() => setIsOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setIsOver(false);
        take(event.dataTransfer.files);
      }}
    >
      <FileUp aria-hidden />
      <strong>{label}</strong>
      {hint && <span className="soft">{hint}</span>}
      <input
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          take(target.files);
          // Lets the same file be chosen again after it has been corrected.
          target.value = "";
        }}
      />
    </label>
  );
}
