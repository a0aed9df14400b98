import { clsx } from "clsx";
import { useId, type ReactNode } from "react";
import "./surfaces.css";

interface PanelProps {
  title: string;
  level?: 2 | 3;
  /** Controls beside the title. */
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A printed card with a heading. Its children are stacked. */
export function Panel({ title, level = 2, actions, className, children }: PanelProps) {
  const id = useId();
  const Heading = `h${level}` as const;
  return (
    <section className={clsx("panel card stack", className)} aria-labelledby={id}>
      <div className="panel-head row spread">
        <Heading id={id}>{title}</Heading>
        {actions && <div className="row screen-only">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
