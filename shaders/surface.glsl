// What every material starts from. Each defines shade, which is run for every pixel or for every vertex.

uniform vec3 eye;

struct Surface {
    vec3 point;     // m
    bool face;      // the right side of the cloth, not the wrong one
    vec3 n;         // out of that side
    vec3 v;         // towards the eye
    float NoV;
    float openness; // the share of the ambient light that reaches it
    vec3 grain;     // along the warp
    float pressure; // Pa
};

vec3 shade(Surface s); // in sRGB

float sat(float x) { return clamp(x, 0.0, 1.0); }

Surface side(bool face, vec3 point, vec3 normal, vec2 openness, vec3 grain, float pressure) {
    vec3 n = normalize(face ? normal : -normal), v = normalize(eye - point);
    float NoV = max(dot(n, v), 1e-4); // smoothed normals tip away at a fold's outline, and visibility divides by this
    return Surface(point, face, n, v, NoV, face ? openness.x : openness.y, grain, pressure);
}
