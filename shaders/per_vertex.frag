// Blends the colours from per_vertex.vert.

out vec4 pixel;

#ifdef PRINTED
centroid in vec3 perColour[2], perSheen[2];
in vec2 place;

void main() {
    Dye dye = dyeAt(place, gl_FrontFacing);
    vec3 light = dye.colour * (gl_FrontFacing ? perColour[0] : perColour[1]) + dye.sheen * (gl_FrontFacing ? perSheen[0] : perSheen[1]);
    pixel = dye.cover * vec4(film(light), 1.0);
}
#else
centroid in vec3 faceColour;
centroid in vec3 backColour;

void main() {
    pixel = vec4(gl_FrontFacing ? faceColour : backColour, 1.0);
}
#endif
