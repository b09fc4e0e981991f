export interface Edge {
  to: Vertex;
  capacity: number;
  flow: number;
  reverse?: Edge;
}

export interface Vertex {
  edges: Edge[];
  level: number;
  nextEdge: number;
}

/** A flow network, solved by Dinic's algorithm. */
export class Network {
  private readonly vertices: Vertex[] = [];
  readonly source = this.vertex();
  readonly sink = this.vertex();

  vertex(): Vertex {
    const vertex = { edges: [], level: 0, nextEdge: 0 };
    this.vertices.push(vertex);
    return vertex;
  }

  connect(from: Vertex, to: Vertex, capacity: number): Edge {
    const edge: Edge = { to, capacity, flow: 0 };
    edge.reverse = { to: from, capacity: 0, flow: 0, reverse: edge };
    from.edges.push(edge);
    to.edges.push(edge.reverse);
    return edge;
  }

  drain(): void {
    for (const edge of this.vertices.flatMap(({ edges }) => edges)) edge.flow = 0;
  }

  /** Adds as much flow as there is room for. No edge out of the source loses any. */
  fill(): void {
    while (this.level()) this.push(this.source, Infinity);
  }

  /** Numbers the vertices by distance, and says whether the sink is still in reach. */
  private level(): boolean {
    for (const vertex of this.vertices) Object.assign(vertex, { level: 0, nextEdge: 0 });
    this.source.level = 1;
    const queue = [this.source];
    for (const { edges, level } of queue) {
      for (const { to, capacity, flow } of edges) {
        if (to.level > 0 || flow >= capacity) continue;
        to.level = level + 1;
        queue.push(to);
      }
    }
    return this.sink.level > 0;
  }

  private push(from: Vertex, most: number): number {
    if (from === this.sink) return most;
    let pushed = 0;
    for (let edge = from.edges[from.nextEdge]; edge; edge = from.edges[++from.nextEdge]) {
      if (edge.to.level !== from.level + 1 || edge.flow >= edge.capacity) continue;
      const more = this.push(edge.to, Math.min(most - pushed, edge.capacity - edge.flow));
      edge.flow += more;
      if (edge.reverse) edge.reverse.flow -= more;
      pushed += more;
      if (pushed === most) break;
    }
    return pushed;
  }
}
