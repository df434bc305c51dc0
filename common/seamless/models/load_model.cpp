#include "seamless/models/load_model.hpp"

#include <assimp/cimport.h>  // the C functions work with any compiler's standard library
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <glm/gtc/type_ptr.hpp>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <utility>

#include "seamless/models/load_named_pieces.hpp"
#include "seamless/stage/game_stage.hpp"
#include "seamless/stage/input_error.hpp"
#include "seamless/stage/text.hpp"

namespace seamless {

namespace {

// Counts the triangles that a model's faces will make, and throws InputError past the limits.
class TriangleCount {
public:
    explicit TriangleCount(std::string path) : path_(std::move(path)) {}
    std::size_t triangles() const { return triangles_; }

    void add_face(std::size_t corners) {
        // The time to cut a face into triangles grows with the square of its corners, or worse.
        if (corners > 1000) {
            throw InputError(
                path_, "has a face with more than 1,000 corners; expected fewer, or triangles");
        }
        triangles_ += std::max<std::size_t>(corners, 3) - 2;
        if (triangles_ > most_triangles)
            throw InputError(path_, "has too many triangles; expected at most 3,000,000");
    }

private:
    std::string path_;
    std::size_t triangles_ = 0;
};

// ---- Preparing a file, so that Assimp reads it as Blender does ----

// Assimp takes two objects with one name for one. So each is given a number, which ends in this.
constexpr char after_number = '\1';

std::string_view name_of(const aiNode& node) {
    const std::string_view name = node.mName.C_Str();
    return name.substr(name.find(after_number) + 1);
}

// A face takes 8 bytes in the file, and fifty times as much once it is read. So count them first.
std::string prepared_obj(const std::string& path) {
    const std::string text = read_text_file(path);
    TriangleCount count(path);
    std::string prepared;
    prepared.reserve(text.size() + 1);
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        std::string_view line = trimmed(std::string_view(text).substr(start, end - start));
        start = end + 1;
        if (line.starts_with("mtllib")) continue;
        if (line.starts_with("o ") || line.starts_with("o\t")) {
            prepared += "o " + std::to_string(start) + after_number;
            line = trimmed(line.substr(1));
        } else if (line.starts_with('f')) {
            std::size_t corners = 0;
            for (std::size_t i = 1; i < line.size(); ++i)
                corners += line[i - 1] <= ' ' && line[i] > ' ';
            count.add_face(corners);
        }
        prepared.append(line).push_back('\n');
    }
    return prepared;
}

// In a URI, "%20" is a space.
std::string percent_decoded(std::string_view uri) {
    std::string decoded;
    while (!uri.empty()) {
        auto byte = static_cast<unsigned char>(uri[0]);
        unsigned char code = 0;
        const bool is_escape = byte == '%' && uri.size() >= 3 &&
                               std::from_chars(&uri[1], &uri[2] + 1, code, 16).ptr == &uri[2] + 1;
        decoded += static_cast<char>(is_escape ? code : byte);
        uri.remove_prefix(is_escape ? 3 : 1);
    }
    return decoded;
}

using Gltf = nlohmann::json;

// An empty list, if it is not there.
std::span<Gltf> list_in(Gltf& object, const char* key) {
    if (!object.contains(key)) return {};
    return object[key].get_ref<Gltf::array_t&>();
}

// What Assimp would get wrong without a word, or crash on.
void refuse_unsupported(Gltf& gltf, const std::string& path) {
    if (!gltf.at("asset").at("version").get<std::string>().starts_with("2.")) {
        throw InputError(path, "is not glTF 2; export it again as glTF 2.0");
    }
    const auto refuse = [&](const std::string& extension) {
        throw InputError(path, "needs the glTF extension " + quote(extension) +
                                   ", which is not supported; export it again without that");
    };
    for (const Gltf& required : list_in(gltf, "extensionsRequired")) {
        const auto name = required.get<std::string>();
        const auto is_about = [&](const char* topic) { return name.find(topic) != name.npos; };
        constexpr std::array harmless{"_materials_", "_texture_", "_lights_", "KHR_draco_"};
        if (std::ranges::none_of(harmless, is_about)) refuse(name);
    }
    constexpr const char* instancing = "EXT_mesh_gpu_instancing";
    for (Gltf& node : list_in(gltf, "nodes")) {
        if (node.value("extensions", Gltf{}).contains(instancing)) refuse(instancing);
    }
    for (const Gltf& skin : list_in(gltf, "skins")) {
        if (skin.contains("inverseBindMatrices")) continue;
        throw InputError(path, "has a skin with no inverseBindMatrices, which is not supported");
    }
}

// Assimp follows them by recursion, and would follow a node with two parents twice.
void check_children(std::span<Gltf> nodes, const std::string& path) {
    std::map<std::size_t, std::size_t> parents;
    for (std::size_t parent = 0; parent < nodes.size(); ++parent) {
        for (const Gltf& child : list_in(nodes[parent], "children")) {
            if (parents.emplace(child.get<std::size_t>(), parent).second) continue;
            throw InputError(path, "is damaged: a node has two parents");
        }
    }
    for (const auto& [child, parent] : parents) {
        int depth = 0;
        for (auto above = parents.find(parent); above != parents.end();
             above = parents.find(above->second)) {
            if (++depth == 200) throw InputError(path, "has nodes that nest over 200 deep");
        }
    }
}

std::string prepared_gltf(std::string_view text, const std::string& path) {
    Gltf gltf = Gltf::parse(text, [&](int depth, Gltf::parse_event_t, const Gltf&) {
        if (depth > 100) throw InputError(path, "is damaged: its JSON nests over 100 deep");
        return true;
    });
    refuse_unsupported(gltf, path);
    gltf.erase("animations");
    for (Gltf& buffer : list_in(gltf, "buffers")) {
        if (!buffer.contains("uri")) continue;
        auto& uri = buffer["uri"].get_ref<std::string&>();
        if (uri.starts_with("data:")) continue;
        uri = (std::filesystem::absolute(path).parent_path() / percent_decoded(uri)).string();
    }

    const std::span<Gltf> nodes = list_in(gltf, "nodes");
    check_children(nodes, path);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        Gltf& node = nodes[i];
        std::string name = node.value("name", "");
        if (node.contains("mesh")) {
            const Gltf& mesh = gltf.at("meshes").at(node["mesh"].get<std::size_t>());
            if (name.empty()) name = mesh.value("name", "");
            // Assimp keeps a skin and a morph's weights with the mesh, so the node needs its own.
            if (node.contains("skin") || node.contains("weights")) {
                Gltf own = mesh;
                if (node.contains("weights")) own["weights"] = node["weights"];
                node["mesh"] = gltf["meshes"].size();
                gltf["meshes"].push_back(std::move(own));
            }
        }
        node["name"] = std::to_string(i) + after_number + name;
    }
    return gltf.dump();
}

// Five little-endian numbers, of which the third and fourth are the sizes of the file and of its
// JSON. Then that JSON, and then the rest.
std::string prepared_glb(const std::string& bytes, const std::string& path) {
    std::array<std::uint32_t, 5> header{};
    std::memcpy(header.data(), bytes.data(), std::min(sizeof header, bytes.size()));
    if (bytes.size() < sizeof header || header[3] > bytes.size() - sizeof header) {
        throw InputError(path, "is damaged: it is cut short");
    }
    const std::string_view chunks = std::string_view(bytes).substr(sizeof header);
    const std::string_view rest = chunks.substr(header[3]);
    std::string json = prepared_gltf(chunks.substr(0, header[3]), path);
    json.append((4 - json.size() % 4) % 4, ' ');
    header[3] = static_cast<std::uint32_t>(json.size());
    header[2] = static_cast<std::uint32_t>(sizeof header + json.size() + rest.size());
    std::string prepared(sizeof header, 0);
    std::memcpy(prepared.data(), header.data(), sizeof header);
    return prepared.append(json).append(rest);
}

struct PreparedModel {
    std::string bytes;
    std::string_view format;
};

PreparedModel prepared_model(const std::string& path) try {
    const std::string extension = std::filesystem::path(path).extension().string();
    const auto is = [&](const char* kind) { return same_name(extension, kind); };
    if (!is(".obj") && !is(".gltf") && !is(".glb") && !is(".fbx")) {
        throw InputError(
            path, "is not a kind of model that can be read; expected .obj, .gltf, .glb or .fbx");
    }
    std::error_code error;
    const auto size = std::filesystem::file_size(path, error);
    if (error) throw InputError(path, "cannot be read: " + error.message());
    if (size > 200'000'000) throw InputError(path, "is too big; expected at most 200 MB");
    if (is(".obj")) return {prepared_obj(path), "obj"};

    std::string bytes(size, 0);
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), std::ssize(bytes))) throw InputError(path, "cannot be read");
    if (is(".fbx")) return {std::move(bytes), "fbx"};
    if (bytes.starts_with("glTF")) return {prepared_glb(bytes, path), "glb"};
    return {prepared_gltf(bytes, path), "gltf"};
} catch (const Gltf::exception& error) {
    throw InputError(path, std::string("is damaged or empty: ") + error.what());
}

// ---- From Assimp's scene to triangles ----

glm::dmat4 matrix_of(const aiMatrix4x4& matrix) {
    return transpose(glm::make_mat4(&matrix.a1));
}

struct PlacedNode {
    const aiNode* node = nullptr;
    glm::dmat4 transform{1};
    std::size_t parent = 0;  // its place in the list, which is before this one's
};

class ImportedModel {
public:
    explicit ImportedModel(const std::string& path);

    const std::vector<PlacedNode>& nodes() const { return nodes_; }
    std::size_t triangles() const { return triangles_; }
    void add_corners(std::vector<Vec3>& corners, const PlacedNode& placed) const;

private:
    void place_nodes();
    std::vector<Vec3> posed_points(const aiMesh& mesh, const glm::dmat4& transform) const;

    std::unique_ptr<const aiScene, decltype(&aiReleaseImport)> scene_{nullptr, aiReleaseImport};
    std::vector<PlacedNode> nodes_;
    std::map<std::string, glm::dmat4> joints_;  // every node's transform, by its numbered name
    std::size_t triangles_ = 0;
    bool has_morphs_ = false;
};

ImportedModel::ImportedModel(const std::string& path) {
    const auto keep = [&](const aiScene* scene) {
        scene_.reset(scene);
        if (scene && scene->mRootNode) return;
        std::string reason = aiGetErrorString();
        if (reason.find("$$$") != reason.npos) reason = "it holds no model";  // Assimp's own name
        throw InputError(path, "is damaged or empty: " + reason);
    };
    {
        const auto [bytes, format] = prepared_model(path);
        if (bytes.empty()) throw InputError(path, "is damaged or empty");
        has_morphs_ = format.starts_with("gl");  // Assimp gives all of an FBX's a weight of 1
        // GlobalScale turns an FBX file's centimetres into metres.
        keep(aiImportFileFromMemory(bytes.data(), static_cast<unsigned>(bytes.size()),
                                    aiProcess_ValidateDataStructure | aiProcess_GlobalScale,
                                    std::string(format).c_str()));
    }
    place_nodes();
    TriangleCount count(path);
    for (const PlacedNode& placed : nodes_) {
        for (const unsigned index : std::span(placed.node->mMeshes, placed.node->mNumMeshes)) {
            const aiMesh& mesh = *scene_->mMeshes[index];
            for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
                count.add_face(face.mNumIndices);
            }
        }
    }
    triangles_ = count.triangles();
    // It works in place. If it fails, it frees the scene itself.
    keep(aiApplyPostProcessing(scene_.release(), aiProcess_Triangulate));
}

void ImportedModel::place_nodes() {
    std::vector<PlacedNode> waiting{{scene_->mRootNode}};
    while (!waiting.empty()) {
        PlacedNode& placed = nodes_.emplace_back(waiting.back());
        waiting.pop_back();
        placed.transform *= matrix_of(placed.node->mTransformation);
        joints_[placed.node->mName.C_Str()] = placed.transform;
        for (const aiNode* child : std::span(placed.node->mChildren, placed.node->mNumChildren)) {
            waiting.push_back({child, placed.transform, nodes_.size() - 1});
        }
    }
}

// A mesh's morphs change its shape. Then its bones place it, or else its node does.
std::vector<Vec3> ImportedModel::posed_points(const aiMesh& mesh,
                                              const glm::dmat4& transform) const {
    const auto morphed = [&](unsigned index) {
        aiVector3D point = mesh.mVertices[index];
        for (const aiAnimMesh* morph :
             std::span(mesh.mAnimMeshes, has_morphs_ ? mesh.mNumAnimMeshes : 0)) {
            if (morph->mVertices == nullptr) continue;
            point += morph->mWeight * (morph->mVertices[index] - mesh.mVertices[index]);
        }
        return glm::dvec4{point.x, point.y, point.z, 1};
    };
    std::vector<glm::dvec4> pulls(mesh.HasBones() ? mesh.mNumVertices : 0, glm::dvec4{0});
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const auto joint = joints_.find(bone->mName.C_Str());
        if (joint == joints_.end()) continue;
        const glm::dmat4 pose = joint->second * matrix_of(bone->mOffsetMatrix);
        for (const auto& [index, weight] : std::span(bone->mWeights, bone->mNumWeights)) {
            pulls[index] += double{weight} * (pose * morphed(index));
        }
    }
    std::vector<Vec3> points(mesh.mNumVertices);
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
        const bool is_pulled = !pulls.empty() && pulls[i].w > 0;
        points[i] = is_pulled ? pulls[i] / pulls[i].w : transform * morphed(i);
    }
    return points;
}

void ImportedModel::add_corners(std::vector<Vec3>& corners, const PlacedNode& placed) const {
    for (const unsigned index : std::span(placed.node->mMeshes, placed.node->mNumMeshes)) {
        const aiMesh& mesh = *scene_->mMeshes[index];
        const std::vector<Vec3> points = posed_points(mesh, placed.transform);
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices != 3) continue;  // a point or a line
            for (const unsigned at : std::span(face.mIndices, 3)) corners.push_back(points[at]);
        }
    }
}

}  // namespace

std::vector<Vec3> load_model(const std::string& path) {
    const ImportedModel model(path);
    std::vector<Vec3> corners;
    corners.reserve(3 * model.triangles());
    for (const PlacedNode& placed : model.nodes()) model.add_corners(corners, placed);
    return corners;
}

std::vector<NamedPiece> load_named_pieces(const std::string& path, NameTest has_meaning) {
    const ImportedModel model(path);
    CornersByName objects;
    std::vector<std::vector<Vec3>*> covering;  // for each node: the object that its children join
    for (const PlacedNode& placed : model.nodes()) {
        const std::string_view name = name_of(*placed.node);
        const bool covers = has_meaning != nullptr && has_meaning(name);
        std::vector<Vec3>* const above = covering.empty() ? nullptr : covering[placed.parent];
        std::vector<Vec3>& corners =
            above && !covers ? *above : objects.emplace(name, std::vector<Vec3>{})->second;
        covering.push_back(covers ? &corners : above);
        model.add_corners(corners, placed);
        if (covers && placed.node->mNumMeshes + placed.node->mNumChildren == 0) {
            corners.emplace_back(placed.transform[3]);
        }
    }
    return named_pieces(objects, path);
}

}  // namespace seamless
