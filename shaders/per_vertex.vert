// Shades each vertex. A software driver shades whole blocks of pixels for every triangle,
// so where triangles are small this is many times less work, and looks much the same.

#ifdef PRINTED
// A print is finer than the mesh. The light that leaves cloth is linear in its colour and its sheen, so each pixel can mix its own.
centroid out vec3 perColour[2], perSheen[2]; // of the face and the back
out vec2 place;

void main() {
    for (int i = 0; i < 2; i++) {
        Surface s = side(i == 0, point, normal, openness, grain, pressure);
        float key = keyShare(s.point, s.n);
        colour = vec3(1.0), sheen = vec3(0.0);
        perColour[i] = light(s, key);
        colour = vec3(0.0), sheen = vec3(1.0);
        perSheen[i] = light(s, key);
    }
    place = flatPoint;
    gl_Position = toClip * vec4(point, 1.0);
}
#else
centroid out vec3 faceColour;
centroid out vec3 backColour;

void main() {
    faceColour = shade(side(true, point, normal, openness, grain, pressure));
#ifdef TWO_SIDED
    backColour = shade(side(false, point, normal, openness, grain, pressure));
#else
    backColour = faceColour;
#endif
    gl_Position = toClip * vec4(point, 1.0);
}
#endif
