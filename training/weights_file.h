// Writes a network as the module engine/players/expert/weights.py.

#include <stdio.h>

static void write_rows(FILE *file, const char *name, const float *weights, int rows, int width) {
    fprintf(file, "    \"%s\": \"\"\"\n", name);
    EACH(at, rows * width)
        fprintf(file, "%ld%c", lroundf(1024 * weights[at]), (at + 1) % width ? ' ' : '\n');
    fputs("\"\"\",\n", file);
}

static bool write_weights(const Network *network, const char *path) {
    FILE *file = fopen(path, "w");
    if (!file) return false;
    fputs(
        "\"\"\"The network's weights in 1,024ths, a row a line. "
        "training/ writes them.\"\"\"\n\n# ruff: noqa: E501\n\nROWS = {\n",
        file);
    EACH(at, FEATURE_COUNT) {
        const char *name = FEATURES[at].name;
        int rows = FEATURES[at].highest + 1, row = first_row[at];
        if (at < FIRST_TABLE_SEEN) write_rows(file, name, network->rank[row], rows, RANK_WIDTH);
        else write_rows(file, name, network->table[row], rows, TABLE_WIDTH);
    }
    write_rows(file, "pooled", *network->pooled, RANK_WIDTH, TABLE_WIDTH);
    write_rows(file, "last", *network->last, TABLE_WIDTH + 1, LAST_WIDTH);
    write_rows(file, "output", network->output, 1, LAST_WIDTH);
    fputs("}\n", file);
    return !fclose(file);
}
