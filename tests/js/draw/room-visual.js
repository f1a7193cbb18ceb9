/** `RoomVisual`, which keeps each call as a line of JSON. The game allows 500 KB of them. */
class RoomVisual {
  lines = [];

  add(item) {
    this.lines.push(`${JSON.stringify(item)}\n`);
    return this;
  }

  circle(x, y, s) {
    return this.add({ t: "c", x, y, s });
  }

  line(x1, y1, x2, y2, s) {
    return this.add({ t: "l", x1, y1, x2, y2, s });
  }

  rect(x, y, w, h, s) {
    return this.add({ t: "r", x, y, w, h, s });
  }

  poly(points, s) {
    return this.add({ t: "p", points, s });
  }

  text(text, x, y, s) {
    return this.add({ t: "t", text, x, y, s });
  }

  getSize() {
    return this.lines.join("").length;
  }

  /** What was drawn: all of it, or of one kind. */
  items(kind) {
    return this.lines.map((line) => JSON.parse(line)).filter(({ t }) => !kind || t === kind);
  }
}

function drawn(draw, subject, options) {
  const visual = new RoomVisual();
  draw(subject, visual, options);
  return visual;
}

module.exports = { RoomVisual, drawn };
