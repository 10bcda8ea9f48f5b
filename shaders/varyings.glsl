// What per_pixel.vert hands on. Centroid keeps a sample at an outline from reading beyond its triangle.

WAY Vertex {
    centroid vec3 point;
    centroid vec3 normal;
    centroid vec2 openness;
    centroid vec3 grain;
    centroid float pressure;
    vec2 flatPoint;
} vertex;
