#include "tutor/commands.hpp"

int main(int argc, char** argv) {
    return seamless::tutor::obey(argc, argv);
}
