#include<iostream>
#include<queue>
using namespace std;
struct node{
	int lou,bu;
};
int n,a,b;
int k[201];
bool v[201];
queue<node> q;
int main(){
	cin>>n>>a>>b;
	for(int i=1;i<=n;i++) cin>>k[i];
	q.push((node){a,0});
	v[a]=1;
	node t;
	while(!q.empty()){
		t=q.front();
		q.pop();
		if(t.lou==b) break;
		if(t.lou+k[t.lou]<=n&&!v[t.lou+k[t.lou]]){
			q.push((node){t.lou+k[t.lou],t.bu+1});
			v[t.lou+k[t.lou]]=1;
		}
		if(t.lou-k[t.lou]>=1&&!v[t.lou-k[t.lou]]){
			q.push((node){t.lou-k[t.lou],t.bu+1});
			v[t.lou+k[t.lou]]=1;
		}
	}
	if(q.empty()) cout<<-1;
	else cout<<t.bu;
	return 0;
}
