/* ---- The input, and the right answer ---- */

static int is_padding(size_t index) {
    for (size_t axis = 0; axis < AXES; index /= n[axis++])
        if (index % n[axis] + zeropad[axis] >= n[axis]) return 1;
    return 0;
}

static exact sample(uint64_t seed, size_t index) {
{% if data in ["random", "wide"] %}
    exact value = ldexp(hash(seed, 2 * index) >> 11, -52) - 1 + (ldexp(hash(seed, 2 * index + 1) >> 11, -52) - 1) * I;
{% else %}
    exact value = 1 + index / POINTS % 8 / 8.0 - 0.5 * I;
{% endif %}
{% if data == "wide" %}
    value *= ldexp(1, (int)(hash(~seed, index) % 41) - 20);
{% elif data == "impulse" %}
    value *= index % POINTS == hash(seed, index / POINTS) % POINTS;
{% elif data == "ramp" %}
    value *= (double)(index % POINTS + 1) / POINTS;
{% elif data == "tone" %}
    value *= cexpl(I * TAU * (index % POINTS * (hash(seed, index / POINTS) % POINTS) % POINTS) / POINTS);
{% endif %}
    return is_padding(index) ? 0 : {{ "value" if kind == "c2c" else "creall(value)" }};
}

/* The transform of `length` values `step` apart, by splitting off the smallest factor. */
static void dft(const exact *in, size_t step, exact *out, size_t length, int sign) {
    size_t radix = 2;
    if (length == 1) {
        *out = *in;
        return;
    }
    while (length % radix) radix++;
    size_t rest = length / radix;
    exact *parts = blank(2 * length * sizeof *parts), *roots = parts + length;
    for (size_t r = 0; r < radix; r++) dft(in + r * step, step * radix, parts + r * rest, rest, sign);
    for (size_t k = 0; k < length; k++) roots[k] = cexpl(sign * I * TAU * k / length);
    for (size_t k = 0; k < length; k++) {
        out[k] = parts[k % rest];
        for (size_t r = 1; r < radix; r++) out[k] += parts[r * rest + k % rest] * roots[r * k % length];
    }
    free(parts);
}
{% if embeddings %}
{% set e = embeddings[0] %}

/* A {{ kind }} is a part of a longer complex transform, which is zero elsewhere. */
static void along(size_t axis, const exact *in, size_t step, exact *out, int sign) {
    size_t length = (size_t[]){ {{- embeddings | map(attribute="length") | join(", ") -}} }[axis];
    exact *wide = calloc(2 * length, sizeof *wide);
    for (size_t j = 0; j < n[axis]; j++)
        wide[{{ e.input[0] }} * j + {{ e.input[1] }}] = in[j * step] * ({{ "j == 0 ? 1 : " if e.single[0] }}{{ "j == n[axis] - 1 ? 1 : " if e.single[1] }}2);
    dft(wide, 1, wide + length, length, sign);
    for (size_t k = 0; k < n[axis]; k++) out[k] = {{ "-cimagl" if e.is_sine else "creall" }}(wide[length + {{ e.output[0] }} * k + {{ e.output[1] }}]);
    free(wide);
}
{% endif %}

static void transform(exact *data, size_t size, int sign) {
    exact *line = blank(POINTS * sizeof *line);
    for (size_t axis = 0, step = 1; axis < AXES; step *= n[axis++])
        for (size_t at = 0; at < size; at++) {
            if (at / step % n[axis]) continue;
            {{ "along(axis, data + at, step, line, sign)" if embeddings else "dft(data + at, step, line, n[axis], sign)" }};
            for (size_t k = 0; k < n[axis]; k++) data[at + k * step] = line[k];
        }
    free(line);
}
{% if kind == "c2r" %}

static size_t opposite(size_t index) {
    size_t mirror = index / POINTS * POINTS;
    for (size_t axis = 0, step = 1; axis < AXES; step *= n[axis++])
        mirror += (n[axis] - index / step % n[axis]) % n[axis] * step;
    return mirror;
}
{% endif %}

/* The offset on `side` of element `index` of the full packed array. */
static size_t offset(const struct side *side, size_t index) {
    size_t at = side->origin + index / POINTS * side->distance;
    for (size_t axis = 0; axis < AXES; index /= n[axis++]) at += index % n[axis] * side->strides[axis];
    return at;
}

/* The real (0) or imaginary (1) part of the element at offset `at`. */
static real *part(const struct side *side, real **buffers, size_t at, int imaginary) {
    return side->is_real || side->is_planar ? buffers[imaginary] + at : buffers[0] + 2 * at + imaginary;
}
{% for callback in callbacks %}

/* The {{ callback.port }}-callback's factor for element `index`. It is stored at offset `at` of `user`, if given. */
static double {{ callback.port }}_factor(size_t index, real *user, size_t at) {
{% if callback.kind == "scalar" %}
    (void)index, (void)at;
    if (user) *user = 1.5;
    return 1.5;
{% else %}
    uint64_t bits = hash({{ callback.type + 1 }}, index);
    double gain = 0.5 + (bits % 64 * 2 + 1) / 128.0;
{% if callback.kind == "struct" %}
    cl_int sign = bits & 64 ? -1 : 1;
    if (user) user[2 * at] = gain, memcpy(user + 2 * at + 1, &sign, sizeof sign);
    return sign * gain;
{% else %}
    if (user) user[at] = gain;
    return gain;
{% endif %}
{% endif %}
}
{% endfor %}

/* Fills in the buffers' initial contents, and the values that the output should hold. */
static void calculate(struct transform *t) {
    size_t size = POINTS * t->batch;
    exact *values = t->values = blank(size * sizeof *values);
    for (int b = 0; b < BUFFERS; b++) t->before[b] = filled(t->sizes[b] + GUARD, b), t->first[b] = blank(t->sizes[b]);
    for (size_t i = 0; i < size; i++) values[i] = sample(t->seed, i);
{% if kind == "c2r" or (inverse and zeropad | max) %}
    transform(values, size, -1);
{% endif %}
{% if kind == "c2r" %}
    for (size_t i = 0; i < size; i++)
        if (opposite(i) <= i) values[i] = opposite(i) == i ? creall(values[i]) : conjl(values[opposite(i)]);
{% endif %}
    for (size_t i = 0; i < size; i++) {
        size_t stored = i % n[0] < t->from.row, at = offset(&t->from, i);
        values[i] = (real)creall(values[i]) + (real)cimagl(values[i]) * I;
        if (stored) *part(&t->from, t->before + IN, at, 0) = creall(values[i]);
        if (stored && !t->from.is_real) *part(&t->from, t->before + IN, at, 1) = cimagl(values[i]);
{% if pre %}
        values[i] *= pre_factor({{ "opposite(i) < i ? opposite(i) : i" if kind == "c2r" else "i" }}, stored ? t->before[PRE] : NULL, at);
{% endif %}
    }
    transform(values, size, INVERSE ? 1 : -1);
    for (size_t i = 0; i < size; i++) {
        values[i] *= t->scale;
{% if post %}
        if (i % n[0] < t->to.row) values[i] *= post_factor(i / n[0] * t->to.row + i % n[0], t->before[POST], offset(&t->to, i));
{% endif %}
    }
}
