import { nextFromSums, ones, twos } from "./rule";

export function stepRows(from: usize, to: usize, stride: usize, words: usize, rows: usize): void {
  for (let column: usize = 0; column < words * 4; column += 16) {
    let at = from + column - stride - 4;
    const shift = to - from + 4;
    const end = from + column + rows * stride - stride - 4;
    let aw = v128.load(at),
      a = v128.load(at, 4),
      ae = v128.load(at, 8);
    let bw = v128.load(at + stride),
      b = v128.load(at + stride, 4),
      be = v128.load(at + stride, 8);
    let a1 = ones(aw, ae, a),
      a2 = twos(aw, ae, a),
      b1 = ones(bw, be, b),
      b2 = twos(bw, be, b);
    do {
      const atB = at + stride,
        atC = atB + stride,
        atD = atC + stride;
      const cw = v128.load(atC),
        c = v128.load(atC, 4),
        ce = v128.load(atC, 8);
      const c1 = ones(cw, ce, c),
        c2 = twos(cw, ce, c);
      const carry = v128.and(b1, c1);
      const p1 = v128.xor(b1, c1),
        p2 = ones(b2, c2, carry),
        p4 = twos(b2, c2, carry);
      v128.store(atB + shift, nextFromSums(cw, c, ce, bw, b, be, aw, a, ae, p1, p2, p4, a1, a2));
      const dw = v128.load(atD),
        d = v128.load(atD, 4),
        de = v128.load(atD, 8);
      const d1 = ones(dw, de, d),
        d2 = twos(dw, de, d);
      v128.store(atC + shift, nextFromSums(bw, b, be, cw, c, ce, dw, d, de, p1, p2, p4, d1, d2));
      aw = cw;
      a = c;
      ae = ce;
      a1 = c1;
      a2 = c2;
      bw = dw;
      b = d;
      be = de;
      b1 = d1;
      b2 = d2;
      at = atC;
    } while (at < end);
  }
}
