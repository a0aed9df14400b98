/** A black square of 100 cells. */
export const WITH_FOREIGN_OBJECT = `<svg xmlns="http://www.w3.org/2000/svg" width="160" height="100">
  <foreignObject width="10" height="10">
    <div xmlns="http://www.w3.org/1999/xhtml" style="height: 10px; background: black"/>
  </foreignObject>
</svg>`;

/** Runs in the page, and gives a PNG in base64: stripes that average to a dark grey. */
export function drawStripes() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1760, height: 1100 });
  const context = canvas.getContext("2d");
  for (let x = 0; x < canvas.width; x++) {
    context.fillStyle = x % 3 ? "black" : "white";
    context.fillRect(x, 0, 1, canvas.height);
  }
  return canvas.toDataURL().split(",")[1];
}
