"""Runs one of Pintuck's benchmark scenes in Blender's cloth solver.

    blender --background --factory-startup --threads 1 --python blender.py -- SCENE RESULT

app/internal/lab/compare/rival.go describes both files, and docs/reference/speed.md gives the reasons for this set-up.
"""

import math
import sys
import time

import bmesh
import bpy

FRAMES_A_SECOND = 30
STEPS_A_FRAME = 5  # Blender's default
GAP = 0.001  # m; the least that it allows between cloth and a collider
COMPRESSION = 20  # N/m, as in Pintuck; at its full stiffness the mesh would lock in creases

# The solver scales gravity by 0.001 and counts time in frames, so its unit of time is this many seconds.
TICK = math.sqrt(0.001)
# Masses and stiffnesses are all multiplied by this, which changes no motion and brings them into the settings' ranges.
HEAVIER = 1e4


class Scene:
    def __init__(self, path):
        with open(path) as file:
            words = iter(file.read().split())

        def take(kind, count):
            return [kind(next(words)) for _ in range(count)]

        self.seconds, self.gravity, self.drag = take(float, 3)
        self.density, self.stretch, self.shear, self.bending, self.friction = take(float, 5)
        self.ball_radius, self.ball_height = take(float, 2)
        points, triangles, clamped = take(int, 3)
        self.points = [take(float, 3) for _ in range(points)]
        self.triangles = [take(int, 3) for _ in range(triangles)]
        self.clamped = take(int, clamped)


def follows_a_yarn(edge):
    """The scenes lay their yarns along the axes."""
    return max(map(abs, edge.verts[1].co - edge.verts[0].co)) > (1 - 1e-6) * edge.calc_length()


def cut(scene):
    """Pairs the triangles of a grid into quads, since only a quad's diagonals can be softer than its sides."""
    mesh = bpy.data.meshes.new("cloth")
    mesh.from_pydata(scene.points, [], scene.triangles)
    editable = bmesh.new()
    editable.from_mesh(mesh)
    half_cells = [face for face in editable.faces if sum(map(follows_a_yarn, face.edges)) == 2]
    bmesh.ops.join_triangles(editable, faces=half_cells, angle_face_threshold=0.1, angle_shape_threshold=0.1)
    editable.to_mesh(mesh)
    cloth = bpy.data.objects.new("cloth", mesh)
    bpy.context.collection.objects.link(cloth)
    return cloth


def make_cloth(cloth, scene, frames):
    mesh = cloth.data
    mass = HEAVIER * scene.density * sum(face.area for face in mesh.polygons) / len(mesh.vertices)
    edge = sum(math.dist(*(scene.points[v] for v in e.vertices)) for e in mesh.edges) / len(mesh.edges)
    per_tick = HEAVIER * TICK**2  # from N/m

    cloth.vertex_groups.new(name="clamped").add(scene.clamped, 1, "REPLACE")
    modifier = cloth.modifiers.new("cloth", "CLOTH")
    modifier.point_cache.frame_end = 1 + frames
    s = modifier.settings
    s.quality, s.time_scale = STEPS_A_FRAME, 1 / (FRAMES_A_SECOND * TICK)
    s.vertex_group_mass, s.mass = "clamped", mass
    s.air_damping = 100 * scene.drag * TICK * mass
    s.tension_stiffness = per_tick * scene.stretch * edge  # it divides by the mean edge
    s.compression_stiffness = per_tick * COMPRESSION * edge
    s.shear_stiffness = per_tick * scene.shear * edge
    s.bending_stiffness = 20 * per_tick * scene.bending / edge**2  # a hinge's moment is this × edge² / 20 per radian
    s.tension_damping = s.compression_damping = s.shear_damping = s.bending_damping = 0
    modifier.collision_settings.use_collision = scene.ball_radius > 0
    modifier.collision_settings.distance_min = GAP


def add_ball(scene):
    bpy.ops.mesh.primitive_ico_sphere_add(subdivisions=5, radius=scene.ball_radius, location=(0, scene.ball_height, 0))
    ball = bpy.context.object
    ball.modifiers.new("collision", "COLLISION")
    ball.collision.thickness_outer, ball.collision.cloth_friction = GAP, 100 * scene.friction


def main(scene_path, result_path):
    scene = Scene(scene_path)
    frames = round(scene.seconds * FRAMES_A_SECOND)
    bpy.ops.wm.read_factory_settings(use_empty=True)
    stage = bpy.context.scene
    stage.gravity = (0, -scene.gravity, 0)
    cloth = cut(scene)
    make_cloth(cloth, scene, frames)
    if scene.ball_radius > 0:
        add_ball(scene)

    stage.frame_set(1)
    began = time.process_time()
    for frame in range(frames):
        stage.frame_set(2 + frame)
    took = time.process_time() - began

    with open(result_path, "w") as result:
        print("%d.%d" % bpy.app.version[:2], took, file=result)
        for vertex in cloth.evaluated_get(bpy.context.evaluated_depsgraph_get()).data.vertices:
            print(*vertex.co, file=result)


main(*sys.argv[sys.argv.index("--") + 1 :])
