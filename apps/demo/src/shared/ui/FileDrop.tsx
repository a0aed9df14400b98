import { FileUp } from "lucide-react";
import { useState } from "react";
import "./fields.css";

interface FileDropProps {
  label: string;
  hint?: string;
  accept?: string;
  onFile: (file: File) => void;
}

/** A place to drop a file, which also opens the file chooser. */
export function FileDrop({ label, hint, accept, onFile }: FileDropProps) {
  const [isOver, setIsOver] = useState(false);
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
        const file = event.dataTransfer.files[0];
        if (file) onFile(file);
      }}
    >
      <FileUp aria-hidden />
      <strong>{label}</strong>
      {hint && <span className="soft">{hint}</span>}
      <input
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Lets the same file be chosen again after it has been corrected.
          target.value = "";
        }}
      />
    </label>
  );
}
