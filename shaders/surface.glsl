// What every material starts from. Each defines shade, which is run for every pixel or for every vertex.

uniform vec3 eye;

struct Surface {
    vec3 point;     // m
    vec3 n;         // out of the side that is seen
    vec3 form;      // the same without the relief of yarns and stitches
    vec3 v;         // towards the eye
    float NoV;
    float openness; // the share of the ambient light that reaches it
    vec3 grain;     // along the warp
    float pressure; // Pa
};

vec3 shade(Surface s); // in sRGB

void setNormal(inout Surface s, vec3 n) {
    s.n = n;
    s.NoV = clamp(dot(n, s.v), 1e-4, 1.0); // smoothed normals tip away at a fold's outline, and visibility divides by this
}

Surface side(bool face, vec3 point, vec3 normal, vec2 openness, vec3 grain, float pressure) {
    vec3 n = normalize(face ? normal : -normal);
#ifdef SHEER
    openness = vec2(max(openness.x, openness.y)); // light reaches either side through the other
#endif
    float open = sat(face ? openness.x : openness.y); // at an outline a driver may read beyond the triangle
    Surface s = Surface(point, n, n, normalize(eye - point), 0.0, open, grain, pressure);
    setNormal(s, n);
    return s;
}

// clothFrame runs to the right, up the grain and out of the side that is seen.
mat3 clothFrame(Surface s) {
    vec3 right = normalize(cross(s.grain, s.n) + 1e-6); // a crushed triangle has no grain
    return mat3(right, cross(s.n, right), s.n);
}
