// What every lit surface starts from.

uniform vec3 eye;

in Vertex {
    vec3 point;    // m
    vec3 normal;
    vec2 openness; // the share of the ambient light that reaches the front and the back
    vec3 grain;    // along the warp
    float pressure; // Pa
} vertex;

out vec4 pixel;

struct Surface {
    vec3 n; // out of the side that is seen
    vec3 v; // towards the eye
    float NoV;
    float openness;
};

float sat(float x) { return clamp(x, 0.0, 1.0); }

Surface seenSurface() {
    Surface s;
    s.n = normalize(gl_FrontFacing ? vertex.normal : -vertex.normal);
    s.v = normalize(eye - vertex.point);
    s.NoV = max(dot(s.n, s.v), 1e-4); // smoothed normals tip away at a fold's outline, and visibility divides by this
    s.openness = gl_FrontFacing ? vertex.openness.x : vertex.openness.y;
    return s;
}
