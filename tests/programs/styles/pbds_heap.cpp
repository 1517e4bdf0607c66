#include<bits/stdc++.h>
#include<ext/pb_ds/priority_queue.hpp>
#define x first
#define y second
using namespace std;
typedef pair<int,int> PII;
__gnu_pbds::priority_queue<PII,greater<PII>> q;
basic_string<char> done(205,0);
int n,a,b,k[205];
int main(){
	cin>>n>>a>>b;
	for_each(k+1,k+n+1,[](int&v){cin>>v;});
	q.push({0,a});
	while(!q.empty()&&q.top().y!=b){
		PII t=q.top();q.pop();
		if(t.y<1||t.y>n||done[t.y])continue;
		done[t.y]=1;
		q.push({t.x+1,t.y+k[t.y]});
		q.push({t.x+1,t.y-k[t.y]});
	}
	cout<<(q.empty()?-1:q.top().x);
}
