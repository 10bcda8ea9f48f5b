// Shades each pixel.

in Vertex {
    centroid vec3 point;
    centroid vec3 normal;
    centroid vec2 openness;
    centroid vec3 grain;
    centroid float pressure;
#ifdef PRINTED
    vec2 flatPoint;
#endif
} vertex;

out vec4 pixel;

void main() {
    vec3 normal = vertex.normal;
    float cover = 1.0;
#ifdef PRINTED
    Dye dye = dyeAt(vertex.flatPoint, gl_FrontFacing);
    colour = dye.colour, sheen = dye.sheen, cover = dye.cover;
#endif
#ifdef STITCHED
    normal = raised(normal, vertex.grain, vertex.flatPoint);
#endif
    pixel = cover * vec4(shade(side(gl_FrontFacing, vertex.point, normal, vertex.openness, vertex.grain, vertex.pressure)), 1.0);
}
