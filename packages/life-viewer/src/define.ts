import { LifeViewerElement } from "./element.ts";

declare global {
  interface HTMLElementTagNameMap {
    "life-viewer": LifeViewerElement;
  }
}

// A server has no registry, and a page may load two copies of this package.
const { customElements } = globalThis as Partial<typeof globalThis>;
if (!customElements?.get("life-viewer")) customElements?.define("life-viewer", LifeViewerElement);
