// Blends the colours from per_vertex.vert.

out vec4 pixel;

#ifdef DYED
centroid in vec3 perColour, perSheen;
centroid in float NoV;
in vec2 place;

void main() {
    Dye dye = dyeAt(place);
    pixel = coverOf(dye, NoV) * vec4(film(dye.colour * perColour + dye.sheen * perSheen), 1.0);
}
#else
centroid in vec3 shaded;

void main() {
    pixel = vec4(shaded, 1.0);
}
#endif
