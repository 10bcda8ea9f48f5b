// Shades each vertex, for one side at a time. A software driver shades whole blocks of pixels for every triangle,
// so where triangles are small this is many times less work, and looks much the same.

uniform bool back;

#ifdef DYED
// A print is finer than the mesh. The light that leaves cloth is linear in its colour and its sheen, so each pixel can mix its own.
centroid out vec3 perColour, perSheen;
centroid out float NoV;
out vec2 place;
#else
centroid out vec3 shaded;
#endif

void main() {
    Surface s = side(!back, point, normal, openness, grain, pressure);
#ifdef CLOTH
    plainCloth();
#endif
#ifdef DYED
    float key = keyShare(s);
    colour = vec3(0.5), sheen = vec3(0.0);
    perColour = 2.0 * light(s, key);
    sheen = vec3(0.5);
    perSheen = 2.0 * light(s, key) - perColour;
    NoV = s.NoV, place = flatPoint;
#else
    shaded = shade(s);
#endif
    gl_Position = toClip * vec4(point, 1.0);
}
