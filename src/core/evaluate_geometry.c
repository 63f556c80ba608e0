/* Geometric and matrix functions by the formulas of GLSL 4.60, 8.5 and 8.6, rounding after each step. */
#include "core/evaluate.h"

#include <math.h>

/* A scalar, a vector or a matrix. */
typedef struct Matrix {
    Scalar scalar;
    uint32_t columns, rows;
    double at[4][4]; /* By column, then row. */
} Matrix;

#define each_component(column, row, matrix)                             \
    for (uint32_t column = 0; (column) < (matrix)->columns; (column)++) \
        for (uint32_t row = 0; (row) < (matrix)->rows; (row)++)

static Matrix read_matrix(const Constant *constant)
{
    Matrix m = {constant->type->scalar, constant->type->columns, constant->type->rows};
    each_component (c, r, &m)
        m.at[c][r] = scalar_to_double(m.scalar, constant->bits[c * m.rows + r]);
    return m;
}

static Matrix single(double value)
{
    return (Matrix){.columns = 1, .rows = 1, .at = {{value}}};
}

static Matrix transposed(const Matrix *m)
{
    Matrix result = {m->scalar, m->rows, m->columns};
    each_component (c, r, m)
        result.at[r][c] = m->at[c][r];
    return result;
}

static Matrix scaled(Matrix m, double factor)
{
    each_component (c, r, &m)
        m.at[c][r] = scalar_round(m.scalar, m.at[c][r] * factor);
    return m;
}

static Matrix divided(Matrix m, double divisor)
{
    each_component (c, r, &m)
        m.at[c][r] = scalar_round(m.scalar, m.at[c][r] / divisor);
    return m;
}

static Matrix difference(Matrix a, Matrix b)
{
    each_component (c, r, &a)
        a.at[c][r] = scalar_round(a.scalar, a.at[c][r] - b.at[c][r]);
    return a;
}

static Matrix product(Matrix a, Matrix b)
{
    Matrix result = {a.scalar, b.columns, a.rows};
    each_component (c, r, &result) {
        double sum = -0.0; /* The one number that changes nothing when added. */
        for (uint32_t i = 0; i < a.columns; i++)
            sum = scalar_round(a.scalar, sum + scalar_round(a.scalar, a.at[i][r] * b.at[c][i]));
        result.at[c][r] = sum;
    }
    return result;
}

static double dot(const Matrix *a, const Matrix *b)
{
    return product(transposed(a), *b).at[0][0];
}

static double length(Matrix v)
{
    return v.rows == 1 ? fabs(v.at[0][0]) : scalar_round(v.scalar, sqrt(dot(&v, &v)));
}

static Matrix cross(const Matrix *a, const Matrix *b)
{
    Scalar s = a->scalar;
    const double *x = a->at[0], *y = b->at[0];
    Matrix result = *a;
    for (uint32_t i = 0; i < 3; i++) {
        uint32_t j = (i + 1) % 3, k = (i + 2) % 3;
        result.at[0][i] = scalar_round(s, x[j] * y[k]) - scalar_round(s, y[j] * x[k]);
    }
    return result;
}

static Matrix refract(const Matrix *incident, const Matrix *normal, double eta)
{
    Scalar s = incident->scalar;
    double cosine = dot(normal, incident),
           sine_squared = scalar_round(s, 1 - scalar_round(s, cosine * cosine));
    double k = scalar_round(s, 1 - scalar_round(s, scalar_round(s, eta * eta) * sine_squared));
    if (k < 0)
        return (Matrix){s, 1, incident->rows};
    double along_normal = scalar_round(s, scalar_round(s, eta * cosine) + scalar_round(s, sqrt(k)));
    return difference(scaled(*incident, eta), scaled(*normal, along_normal));
}

static double determinant(const Matrix *m);

static double cofactor(const Matrix *m, uint32_t column, uint32_t row)
{
    Matrix rest = {m->scalar, m->columns - 1, m->rows - 1};
    each_component (c, r, &rest)
        rest.at[c][r] = m->at[c + (c >= column)][r + (r >= row)];
    return (column + row) % 2 ? -determinant(&rest) : determinant(&rest);
}

static double determinant(const Matrix *m)
{
    if (m->rows == 1)
        return m->at[0][0];
    double sum = -0.0;
    for (uint32_t r = 0; r < m->rows; r++)
        sum = scalar_round(m->scalar, sum + scalar_round(m->scalar, m->at[0][r] * cofactor(m, 0, r)));
    return sum;
}

static Matrix inverse(const Matrix *m)
{
    Matrix adjugate = *m;
    each_component (c, r, m)
        adjugate.at[r][c] = cofactor(m, c, r);
    return divided(adjugate, determinant(m));
}

static bool compute(Op op, const Matrix *a, const Matrix *b, const Matrix *c, Matrix *result)
{
    switch (op) {
    case OP_MATMUL: *result = product(a->columns == 1 ? transposed(a) : *a, *b); break;
    case OP_OUTER_PRODUCT: *result = product(*a, transposed(b)); break;
    case OP_LENGTH: *result = single(length(*a)); break;
    case OP_DISTANCE: *result = single(length(difference(*a, *b))); break;
    case OP_DOT: *result = single(dot(a, b)); break;
    case OP_CROSS: *result = cross(a, b); break;
    case OP_NORMALIZE: *result = divided(*a, length(*a)); break;
    case OP_FACEFORWARD: *result = scaled(*a, dot(c, b) < 0 ? 1 : -1); break;
    case OP_REFLECT: *result = difference(*a, scaled(*b, 2 * dot(b, a))); break;
    case OP_REFRACT: *result = refract(a, b, c->at[0][0]); break;
    case OP_DETERMINANT: *result = single(determinant(a)); break;
    case OP_INVERSE: *result = inverse(a); break;
    default: return false;
    }
    return true;
}

bool evaluate_geometry(const Operation *operation, uint64_t *bits)
{
    Matrix operands[3] = {0}, result;
    for (uint32_t i = 0; i < MIN(operation->count, COUNT_OF(operands)); i++)
        operands[i] = read_matrix(operation->args[i]);
    if (!compute(operation->op, &operands[0], &operands[1], &operands[2], &result))
        return false;
    each_component (c, r, &result)
        *bits++ = scalar_from_double(operation->type->scalar, result.at[c][r]);
    return true;
}
