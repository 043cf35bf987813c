// A multilayer perceptron. Each invocation classifies one sample.

template <int InputCount, int OutputCount>
struct Layer {
  vector<float, InputCount> weights[OutputCount];
  vector<float, OutputCount> biases;

  vector<float, OutputCount> apply(vector<float, InputCount> input) {
    vector<float, OutputCount> sums;
    for (int i = 0; i < OutputCount; ++i) sums[i] = dot(weights[i], input);
    return sums + biases;
  }
};

struct Network {
  Layer<12, 32> first;
  Layer<32, 16> second;
  Layer<16, 10> last;
};

StructuredBuffer<Network> network;
StructuredBuffer<vector<float, 12> > samples;
RWStructuredBuffer<vector<float, 10> > probabilities;

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  const vector<float, 32> features = max(network[0].first.apply(samples[id.x]), 0);
  const vector<float, 16> hidden = tanh(network[0].second.apply(features));
  const vector<float, 10> scores = exp(network[0].last.apply(hidden));
  probabilities[id.x] = scores / dot(scores, 1);
}
