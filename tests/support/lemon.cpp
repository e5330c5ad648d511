#include "lemon.h"

#include <ctime>
#include <lemon/full_graph.h>
#include <lemon/matching.h>

int64_t lemon_best_total(int count, const int64_t *weights, double *cpu_ms)
{
    using Graph = lemon::FullGraph;
    Graph graph(count);
    Graph::EdgeMap<int64_t> map(graph);
    auto weight = [&](Graph::Node one, Graph::Node other) {
        return weights[std::size_t(Graph::index(one)) * count + Graph::index(other)];
    };
    for (Graph::EdgeIt edge(graph); edge != lemon::INVALID; ++edge)
        map[edge] = weight(graph.u(edge), graph.v(edge));

    std::clock_t began = std::clock();
    lemon::MaxWeightedPerfectMatching<Graph, Graph::EdgeMap<int64_t>> matching(graph, map);
    matching.run();
    *cpu_ms = 1000.0 * double(std::clock() - began) / CLOCKS_PER_SEC;

    int64_t total = 0;
    for (Graph::NodeIt node(graph); node != lemon::INVALID; ++node)
        if (node < matching.mate(node))
            total += weight(node, matching.mate(node));
    return total;
}
