// Shades each vertex. A software driver shades whole blocks of pixels for every triangle,
// so where triangles are small this is many times less work, and looks much the same.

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
