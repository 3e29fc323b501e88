// Reads and writes a network as the module engine/players/expert/weights.py.

#include <stdio.h>

// Leaves alone any weight that the text lacks, so a network can grow from a smaller one.
static int read_rows(const char *text, const char *name, float *weights, int rows, int width) {
    char heading[64], *end;
    snprintf(heading, sizeof heading, "\"%s\": \"\"\"\n", name);
    if (!(text = strstr(text, heading))) return 0;
    text += strlen(heading);
    int row = 0;
    for (; row < rows && *text != '"'; row++, text = strchr(text, '\n') + 1)
        for (int at = 0; at < width && *text != '\n'; at++, text = end)
            weights[row * width + at] = strtol(text, &end, 10) / 1024.0f;
    return row;
}

static bool read_weights(Network *network, const char *path) {
    static char text[1 << 22];
    FILE *file = fopen(path, "r");
    if (!file) return false;
    text[fread(text, 1, sizeof text - 1, file)] = 0;
    fclose(file);
    EACH(at, FEATURE_COUNT) {
        const char *name = FEATURES[at].name;
        int rows = FEATURES[at].highest + 1, row = first_row[at];
        if (at < FIRST_TABLE_SEEN) read_rows(text, name, network->rank[row], rows, RANK_WIDTH);
        else read_rows(text, name, network->table[row], rows, TABLE_WIDTH);
    }
    read_rows(text, "pooled", *network->pooled, RANK_WIDTH, TABLE_WIDTH);
    read_rows(text, "thrown", *network->thrown, RANK_WIDTH, TABLE_WIDTH);
    int bias = read_rows(text, "last", *network->last, TABLE_WIDTH + 1, LAST_WIDTH) - 1;
    if (bias >= 0 && bias < TABLE_WIDTH) {
        memcpy(network->last[TABLE_WIDTH], network->last[bias], sizeof *network->last);
        memset(network->last[bias], 0, sizeof *network->last);
    }
    return read_rows(text, "output", network->output, 1, LAST_WIDTH);
}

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
    write_rows(file, "thrown", *network->thrown, RANK_WIDTH, TABLE_WIDTH);
    write_rows(file, "last", *network->last, TABLE_WIDTH + 1, LAST_WIDTH);
    write_rows(file, "output", network->output, 1, LAST_WIDTH);
    fputs("}\n", file);
    return !fclose(file);
}
