// Runs one of Pintuck's benchmark scenes in Bullet's soft-body solver.
//
//   bullet SCENE RESULT
//
// app/internal/lab/compare/rival.go describes both files, and docs/reference/speed.md gives the reasons for this set-up.

#include <BulletSoftBody/btSoftBodyHelpers.h>
#include <BulletSoftBody/btSoftBodyRigidBodyCollisionConfiguration.h>
#include <BulletSoftBody/btSoftRigidDynamicsWorld.h>
#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ctime>
#include <fstream>
#include <iostream>
#include <set>
#include <vector>

namespace {

constexpr int kSubstepsASecond = 60 * 20;
constexpr int kIterations = 10;
constexpr float kMargin = 0.001f;  // m
constexpr float kVoxel = 0.02f;    // m, of the ball's distance field; the default of 0.25 is coarser than the ball

struct Scene {
	float seconds, gravity, drag;
	float density, stretch, shear, bending, friction;
	float ballRadius, ballHeight;
	std::vector<btVector3> points;
	std::vector<std::array<int, 3>> triangles;
	std::vector<int> clamped;
};

std::istream& operator>>(std::istream& in, Scene& s) {
	size_t points = 0, triangles = 0, clamped = 0;
	in >> s.seconds >> s.gravity >> s.drag >> s.density >> s.stretch >> s.shear >> s.bending >> s.friction;
	in >> s.ballRadius >> s.ballHeight >> points >> triangles >> clamped;
	s.points.resize(points, btVector3(0, 0, 0));
	s.triangles.resize(triangles);
	s.clamped.resize(clamped);
	for (auto& p : s.points) in >> p[0] >> p[1] >> p[2];
	for (auto& t : s.triangles) in >> t[0] >> t[1] >> t[2];
	for (auto& v : s.clamped) in >> v;
	return in;
}

// Each vertex weighs a third of its triangles. To Bullet, no mass means clamped.
std::vector<btScalar> masses(const Scene& s) {
	std::vector<btScalar> mass(s.points.size());
	for (const auto& t : s.triangles) {
		const btScalar area = (s.points[t[1]] - s.points[t[0]]).cross(s.points[t[2]] - s.points[t[0]]).length() / 2;
		for (int v : t) mass[v] += s.density * area / 3;
	}
	for (int v : s.clamped) mass[v] = 0;
	return mass;
}

// Every edge is a link of full stiffness, which at these iterations is still softer than the cloth.
void link(btSoftBody& cloth, const Scene& s) {
	std::set<std::pair<int, int>> edges;
	for (const auto& t : s.triangles) {
		for (int k = 0; k < 3; k++) edges.insert(std::minmax(t[k], t[(k + 1) % 3]));
	}
	for (const auto& [from, to] : edges) cloth.appendLink(from, to);
	btSoftBodyHelpers::ReoptimizeLinkOrder(&cloth);
}

}  // namespace

int main(int argc, char** argv) {
	Scene scene;
	if (argc != 3 || !(std::ifstream(argv[1]) >> scene)) {
		std::cerr << "usage: bullet SCENE RESULT\n";
		return 1;
	}

	btSoftBodyRigidBodyCollisionConfiguration configuration;
	btCollisionDispatcher dispatcher(&configuration);
	btDbvtBroadphase broadphase;
	btSequentialImpulseConstraintSolver solver;
	btSoftRigidDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);
	btSoftBodyWorldInfo& info = world.getWorldInfo();
	info.m_gravity = btVector3(0, -scene.gravity, 0);
	info.m_sparsesdf.setDefaultVoxelsz(kVoxel);
	info.m_sparsesdf.Reset();

	btSphereShape shape(scene.ballRadius);
	btRigidBody ball(0, nullptr, &shape);
	ball.translate(btVector3(0, scene.ballHeight, 0));
	ball.setFriction(1);  // it is multiplied by the cloth's
	if (scene.ballRadius > 0) world.addRigidBody(&ball);

	btSoftBody cloth(&info, static_cast<int>(scene.points.size()), scene.points.data(), masses(scene).data());
	link(cloth, scene);
	cloth.getCollisionShape()->setMargin(kMargin);
	cloth.m_cfg.piterations = kIterations;
	cloth.m_cfg.kDP = scene.drag / kSubstepsASecond;
	cloth.m_cfg.kDF = scene.friction;
	world.addSoftBody(&cloth);

	const std::clock_t began = std::clock();
	for (long i = std::lround(scene.seconds * kSubstepsASecond); i > 0; i--) world.stepSimulation(1.0f / kSubstepsASecond, 0);
	const double took = static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;

	std::ofstream result(argv[2]);
	result.precision(9);
	result << btGetVersion() / 100.0 << ' ' << took << '\n';
	for (int v = 0; v < cloth.m_nodes.size(); v++) {
		const btVector3& p = cloth.m_nodes[v].m_x;
		result << p.x() << ' ' << p.y() << ' ' << p.z() << '\n';
	}
	world.removeSoftBody(&cloth);
	if (scene.ballRadius > 0) world.removeRigidBody(&ball);
	return result.flush() ? 0 : 1;
}
